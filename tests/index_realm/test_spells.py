"""The altars' arithmetic, against arithmetic that knows no law of indices."""

import itertools
import re
from fractions import Fraction

import pytest

from games.index_realm.crystals import Crystal, fuse
from games.index_realm.powers import Power, parse, raised
from games.index_realm.slips import verdict
from games.index_realm.spells import Refusal, parse_spell
from games.index_realm.working import working

SPELLS = [
    parse_spell(name)
    for name in (
        *("product", "quotient", "mirror"),
        *(f"{kind} {k}" for kind in ("power", "root", "base") for k in (2, 3, 4)),
    )
]
INDICES = [*map(Fraction, (-7, -2, -1, 0, 1, 2, 3, 6, 15)), Fraction(1, 2), Fraction(-3, 2), Fraction(2, 3)]
POWERS = [Power(base, index) for base in (2, 3, 4, 6, 8, 27) for index in INDICES]
# Every root that can come up is whole once it is raised to this power.
WHOLE = 72


def value(power):
    """Its exact value to the power WHOLE. Positive numbers are equal when these are."""
    exponent = power.exponent * WHOLE
    assert exponent.denominator == 1
    return Fraction(power.base) ** exponent.numerator


def fusions():
    for spell in SPELLS:
        for powers in itertools.product(POWERS, repeat=spell.slots):
            try:
                yield spell, powers, spell.cast(powers)
            except Refusal:
                continue


def test_every_fusion_agrees_with_exact_arithmetic():
    kinds = set()
    for spell, powers, result in fusions():
        kinds.add(spell.kind)
        first, last, made, k = value(powers[0]), value(powers[-1]), value(result), spell.engraving
        agrees = {
            "product": made == first * last,
            "quotient": made == first / last,
            "mirror": made == 1 / first,
            "power": made == first**k,
            "root": made**k == first,
            "base": made == first and result.base == k,
        }
        assert agrees[spell.kind], f"{spell.expression(*powers)} = {result}"
    assert len(kinds) == 6


def test_the_factors_left_in_a_working_multiply_to_the_result():
    def product(runs):
        total = Fraction(1)
        for run in runs:
            degree, root, base = re.fullmatch(r"([^\d√]*)(√?)(\d+)", run.factor, re.ASCII).groups()
            degree = int(degree.translate(str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789")) or (2 if root else 1))
            total *= int(base) ** (WHOLE // degree * run.length) if run.fate == "stays" else 1
        return total

    checked = 0
    for spell, powers, result in fusions():
        above, below, _ = working(spell, powers)
        struck = [sum(run.length for run in row if run.fate == "cancels") for row in (above, below)]
        assert struck[0] == struck[1]
        checked += 1
        assert product(above) / product(below) == value(result), spell.expression(*powers)
    assert checked > 2000


def test_a_long_working_is_shortened_to_fit():
    shown = working(parse_spell("power 3"), (parse("2^7"),))
    assert shown.fitted(45) == shown
    assert str(shown.fitted(30)).startswith("(2×…×2) × (2×…×2) × (2×…×2).")


def made(spell, *parts):
    return fuse(
        parse_spell(spell), [Crystal(parse(part)) if isinstance(part, str) else part for part in parts]
    )


@pytest.mark.parametrize(
    ("crystal", "shown"),
    [
        (made("product", "3^3", "3^4"), "(3×3×3) × (3×3×3×3). The factors join: 3 + 4 = 7"),
        (made("quotient", "2^3", "2^2"), "(2×2) × (2) over (2×2). The factors cancel: 3 - 2 = 1"),
        (made("quotient", "5^2", "5^2"), "(5×5) over (5×5). All cancel, leaving 1. So 5^0 = 1"),
        (made("quotient", "2^1", "2^3"), "(1) × (2) over (2) × (2×2). The factors cancel: 1 - 3 = -2"),
        (made("base 2", "4^3"), "(2×2) × (2×2) × (2×2). Each 4 is 2^2, and 3 × 2 = 6"),
        (made("root 2", "3^3"), "(√3×√3×√3) × (√3×√3×√3). Keep one of 2 equal groups: 3 ÷ 2 = 3/2"),
    ],
)
def test_a_working_writes_the_factors_out(crystal, shown):
    assert str(working(crystal.spell, tuple(part.power for part in crystal.parts))) == shown


@pytest.mark.parametrize(
    ("spell", "labels", "reason"),
    [
        ("product", ("2^3", "3^3"), "Mismatch! Bases must be identical to add indices!"),
        ("product", ("4^3", "2^6"), "Mismatch! Bases must be identical to add indices!"),
        ("quotient", ("2^3", "3^3"), "Mismatch! Bases must be identical to subtract indices!"),
        ("base 2", ("6^2",), "6 is not a whole power of 2"),
        ("base 2", ("2^5",), "in base 2 already"),
        ("power 4", ("2^30",), "No crystal could hold 2^120"),
    ],
)
def test_an_altar_says_why_it_refuses(spell, labels, reason):
    with pytest.raises(Refusal, match=re.escape(reason)):
        made(spell, *labels)


@pytest.mark.parametrize(
    ("crystal", "target", "words"),
    [
        (made("product", "5^2", "5^5"), "5^10", "its index is 3 too low. Did you multiply 2 by 5?"),
        (made("quotient", "2^3", "2^2"), "2^5", "Did you add 3 and 2?"),
        (made("quotient", "2^12", "2^2"), "2^6", "its index is 4 too high. Did you divide 12 by 2?"),
        (made("quotient", "2^4", "2^9"), "2^5", "Were the slots the wrong way round?"),
        (made("quotient", "5^9", "5^-2"), "5^7", "Did you take away 2 instead of -2?"),
        (made("power 3", "2^12"), "2^15", "Did you add 12 and 3? A power of a power multiplies"),
        (made("root 2", "5^6"), "5^4", "Did you take 2 from 6?"),
        (
            made("product", made("base 2", "4^3"), "2^8"),
            "2^11",
            "Did you change the base but keep the index?",
        ),
        (Crystal(parse("0")), "5^0", "5^0 is 1, not 0."),
        (Crystal(parse("-8")), "2^-3", "-8 is negative, but 2^-3 is not"),
        (Crystal(parse("2^3")), "2^-3", "Check the sign"),
        (Crystal(parse("4^3")), "2^6", "4^3 equals 2^6, but the vault reads what is written."),
        (Crystal(parse("3^6")), "2^6", "3^6 has base 3, but 2^6 has base 2."),
    ],
)
def test_the_vault_names_the_difference_and_the_likely_slip(crystal, target, words):
    assert words in verdict(crystal, parse(target))


def test_the_vault_blames_no_slip_on_a_player_who_is_half_way():
    half_way = made("product", "2^2", "2^3")
    assert verdict(half_way, parse("2^12"), on_the_way=True).endswith("fuse it again.")
    assert verdict(half_way, parse("2^12")).endswith("A product adds the indices.")
    assert verdict(Crystal(parse("4^3")), parse("2^11")).endswith("4 is 2^2, so its base can be changed.")


def test_labels_are_read_as_they_are_written():
    assert all(parse(str(power)) == power for power in POWERS)
    assert raised("(2^-3)^2 × 8^(2/3) = a^(m+n)") == "(2⁻³)² × 8²⁄³ = aᵐ⁺ⁿ"
