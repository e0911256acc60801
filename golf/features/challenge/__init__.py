"""A friend's score to beat on the same deals, and the answer that goes back."""

from golf.features.challenge.mode import TITLE, ChallengeMode
from golf.session.feature import Feature

FEATURE = Feature(
    name="challenge", routes=("#challenge", "challenge-result"), mode=ChallengeMode, label=lambda _: TITLE
)
