"""Numbers as people say them."""


def short_number(value: float) -> str:
    for unit, letter in [(1e9, "G"), (1e6, "M"), (1e3, "k")]:
        if value >= 0.9995 * unit:
            return f"{value / unit:.3g} {letter}"
    return f"{value:g} "
