"""The fruits in templates/parts/sprite.html that a table can choose from."""

from companion.language import N_

FRUIT_PICTURES = {
    "banana": N_("Banana"),
    "orange": N_("Orange"),
    "lemon": N_("Lemon"),
    "lime": N_("Lime"),
    "peach": N_("Peach"),
    "plum": N_("Plum"),
    "cherry": N_("Cherry"),
    "watermelon": N_("Watermelon"),
    "melon": N_("Melon"),
    "pineapple": N_("Pineapple"),
    "blueberry": N_("Blueberry"),
    "raspberry": N_("Raspberry"),
    "blackberry": N_("Blackberry"),
    "kiwi": N_("Kiwi"),
    "coconut": N_("Coconut"),
    "apple": N_("Apple"),
    "mango": N_("Mango"),
    "papaya": N_("Papaya"),
    "avocado": N_("Avocado"),
    "pomegranate": N_("Pomegranate"),
    "dragonfruit": N_("Dragonfruit"),
    "starfruit": N_("Starfruit"),
    "fig": N_("Fig"),
    "pumpkin": N_("Pumpkin"),
    "pear": N_("Pear"),
    "strawberry": N_("Strawberry"),
    "grapes": N_("Grapes"),
}
