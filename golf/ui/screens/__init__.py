"""Dialogs and panels. They arrive after the first deal, and `golf.ui.opener` opens them."""
