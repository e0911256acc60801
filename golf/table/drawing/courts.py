"""A browser reads a court card's figure when it is first shown, which would hold up that card's turning."""

from golf.browser import dom, tasks

FIGURES, GAP_MS = 12, 80


async def read_ahead() -> None:
    proof = dom.make("i", "court-proof", parent=dom.find("body"))
    figure = dom.make("i", parent=proof)
    for number in range(FIGURES):
        dom.mark(figure, "data-court", number)
        await tasks.sleep(GAP_MS)
    proof.remove()
