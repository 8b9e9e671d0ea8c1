"""The Wilds of Rhovanion and the Ered Mithrin cycle."""
