"""The pages and dialogs that are open over a screen, from the bottom up."""

from games.engine.page import Page


class PageStack:
    def __init__(self) -> None:
        self.pages: tuple[Page, ...] = ()

    @property
    def top(self) -> Page | None:
        return self.pages[-1] if self.pages else None

    @property
    def showing(self) -> Page | None:
        """The topmost that fills the screen."""
        for page in reversed(self.pages):
            if not page.is_dialog:
                return page
        return None

    def open(self, page: Page) -> None:
        if page not in self.pages:
            self.pages += (page,)

    def close(self, page: Page) -> None:
        """Any that were opened over it go too."""
        while page in self.pages:
            top, self.pages = self.pages[-1], self.pages[:-1]
            top.closed()
