"""What `golf.text.names` makes of a table's names, on either interpreter."""

from golf.text import names


def treated(table, most):
    return [
        [names.tidy(name) for name in table],
        [names.are_alike(table[0], name) for name in table],
        names.short_names(table, most),
    ]
