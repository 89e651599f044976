"""What the window calls each kind of page, and its icon."""

from dataclasses import dataclass

from skybuilder.model.notebook import KIND_ICONS, KIND_NAMES


@dataclass(frozen=True)
class KindLook:
    name: str
    plural: str
    icon: str  # Lucide's name.


KINDS = {kind: KindLook(*names, KIND_ICONS[kind]) for kind, names in KIND_NAMES.items()}
