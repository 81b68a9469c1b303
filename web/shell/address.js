// pygbag's loader takes the query and the fragment for Python's command line: a link could choose another
// interpreter, or a script to run on our origin. So the address keeps nothing but one of our routes.
"use strict";

{
  const ROUTES = ["#brain-twist", "#candy-manor", "#index-realm"];

  const tidy = () => {
    const address = new URL(location.href);
    address.search = "";
    if (!ROUTES.includes(address.hash)) address.hash = "";
    if (address.href !== location.href) history.replaceState(history.state, "", address);
  };

  tidy();
  // The loader reads the fragment whenever it arrives, and the fragment may have changed by then.
  addEventListener("popstate", tidy);
  addEventListener("hashchange", tidy);
}
