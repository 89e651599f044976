"""What each category of theme means, and our own questions for getting past a blank page."""

from dataclasses import dataclass

from skybuilder.games.fractal.content import Category

FAVORED = "A favored tag's die is a full success on a 5 as well as a 6."


@dataclass(frozen=True)
class Prompts:
    meaning: str
    theme: str
    tags: tuple[str, str, str]
    flaw: str


PROMPTS = {
    Category.PAST: Prompts(
        "An event that left you a different person.",
        "Which day splits your life into before and after? Where did you grow up, and what did it cost?",
        (
            "What did it teach you to do?",
            "What did you carry away from it?",
            "What has it made easy for you?",
        ),
        "What from back then is still catching up with you?",
    ),
    Category.BOND: Prompts(
        "A person or group woven through your life.",
        "Who would you call in the dead of night? Who has a claim on you that you would never deny?",
        ("What do they do for you?", "What have you learned from them?", "What are you best at together?"),
        "What do they ask of you, or drag you into?",
    ),
    Category.DRIVE: Prompts(
        "The aim that keeps you moving.",
        "What must you do before you can rest? Which wrong can you not walk past?",
        ("How do you pursue it?", "What have you found out so far?", "What will you endure for it?"),
        "What does it blind you to, or who wants you stopped?",
    ),
    Category.STYLE: Prompts(
        "The outlook or manner that is yours alone.",
        "What would your motto be? What do people say about you once you have left the room?",
        ("How does it sway people?", "What is your signature move?", "How does it help under pressure?"),
        "When does being yourself make everything worse?",
    ),
    Category.ASSET: Prompts(
        "A thing or place that matters to your story.",
        "What would you run into a fire to save? Which place is yours, and how did you come by it?",
        ("What is it made to do?", "What hidden trick does it have?", "Which doors does it open?"),
        "What does it cost to keep, or who else wants it?",
    ),
    Category.EXPERTISE: Prompts(
        "A trade or pastime that you trained in.",
        "What did you spend years getting right? What do people come to you for?",
        (
            "What is the core of the craft?",
            "What do you notice that others miss?",
            "Which trick is all yours?",
        ),
        "Which bad habit or enemy came with the work?",
    ),
}
