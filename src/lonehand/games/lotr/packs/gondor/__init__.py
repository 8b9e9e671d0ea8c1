"""Heirs of Númenor and Against the Shadow: quests and encounter sets."""
