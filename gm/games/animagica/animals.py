"""How an animal looks and sounds where it has no painting or recording of its own (AM-59, AM-61)."""

import re
from functools import lru_cache

from engine.animagica.cards.model import Card
from gm.games.animagica import card_text

_LOOKS = {
    "🐻‍❄️": "polar|kermode",
    "🐼": "panda",
    "🐓": "rooster|junglefowl",
    "🐔": "hen",
    "🐧": "penguin",
    "🦆": "mallard",
    "🦢": "swan|cygnet|stork|pelican",
    "🪿": "goose$|emu|ostrich",
    "🦉": "owl",
    "🦅": "eagle|falcon|condor|roc|secretary",
    "🦜": "parrot|hummingbird",
    "🦚": "peacock|lyrebird",
    "🦩": "flamingo",
    "🦤": "dodo|kiwi|shoebill|cassowary|terror",
    "🐦‍⬛": "raven|magpie",
    "🐦‍🔥": "phoenix",
    "🕊️": "pigeon|gull|albatross",
    "🐤": "canary",
    "🦊": "fox$|fennec|dhole",
    "🐺": "wolf|coyote|jackal|husky",
    "🐩": "poodle|komondor",
    "🐕": "shiba|akita|dingo|corgi|dachshund|pointer|greyhound|collie",
    "🦝": "raccoon",
    "🦁": "lion|liger",
    "🐯": "tiger|sabre",
    "🐆": "leopard$|cheetah|jaguar|ocelot|serval|margay",
    "🐈‍⬛": "panther|black cat|tuxedo|nekomata",
    "🐈": "lynx|caracal|puma|lioness|coon|forest|fishing",
    "🦈": "shark|megalodon|sawfish|swordfish|marlin|placoderm",
    "🐡": "pufferfish|stonefish|lumpfish|anglerfish|sunfish",
    "🐠": "clownfish|goldfish|koi|guppy|tetra|lionfish|surgeonfish|wrasse|fighting fish",
    "🐐": "goat|ibex|markhor",
    "🐑": "sheep|ram",
    "🐮": "cow|zebu",
    "🐂": "bull|aurochs|ox",
    "🦬": "bison|buffalo|yak|wildebeest",
    "🐷": "^pig",
    "🐗": "boar",
    "🐴": "horse|donkey",
    "🦓": "zebra|okapi",
    "🦒": "giraffe",
    "🦙": "llama",
    "🐫": "camel",
    "🦛": "hippo",
    "🦏": "rhino",
    "🐜": "ant|termite|antlion",
    "🐝": "bee|honeybee|wasp|hornet",
    "🦋": "butterfly|moth|hawkmoth",
    "🐛": "caterpillar",
    "🐞": "ladybird",
    "🦗": "cricket|grasshopper|locust|mantis$|cicada|stick",
    "🦟": "mosquito|mayfly|dragonfly|griffinfly",
    "🪰": "housefly|bluebottle|firefly|flea",
    "🪳": "cockroach",
    "🦍": "gorilla|ape|sasquatch|yeti$",
    "🦧": "orangutan|uakari|australopithecine",
    "🐒": "spider monkey|lemur|sifaka|gibbon|langur|macaque|capuchin",
    "🐢": "turtle|tortoise",
    "🐊": "crocodile|alligator|gharial",
    "🐍": "snake|rattlesnake|cobra|adder|viper|mamba|taipan|python|boa|titanoboa|anaconda|serpent|eel",
    "🦖": "tyrannosaur",
    "🦎": "newt|salamander|axolotl|olm|hellbender|ichthyostega",
    "🐿️": "squirrel|chipmunk",
    "🦫": "beaver|coypu|capybara|marmot|groundhog|prairie|wombat|platypus|pacarana",
    "🐹": "hamster|guinea|gerbil|lemming|chinchilla|quokka",
    "🐀": "rat|woodrat|opossum|mole",
    "🦔": "hedgehog|porcupine|pangolin|armadillo",
    "🦀": "crab",
    "🦞": "lobster|crayfish",
    "🦐": "shrimp|prawn|krill|anomalocaris|tardigrade",
    "🐌": "snail|periwinkle",
    "🐚": "conch|murex|nautilus|limpet|abalone",
    "🐳": "whale|orca|narwhal",
    "🐬": "dolphin",
    "🦑": "squid",
    "🐙": "octopus",
    "🪼": "jellyfish",
    "🦭": "walrus|manatee",
    "🦦": "otter|weasel|meerkat",
    "🦡": "badger|wolverine|tasmanian|anteater",
    "🐘": "elephant|tapir",
    "🦣": "mammoth",
    "🐰": "rabbit|hare",
    "🦇": "bat",
    "🦘": "kangaroo",
    "🐨": "koala",
    "🦨": "skunk",
    "🦥": "sloth$",
    "🕷️": "spider",
}
"""Words of an animal's name. The first that fits wins."""
_CLAN_LOOKS = {
    "Amphibians": "🐸",
    "Bears": "🐻",
    "Birds": "🐦",
    "Canines": "🐶",
    "Felines": "🐱",
    "Fish": "🐟",
    "Hoofed": "🦌",
    "Insects": "🪲",
    "Primates": "🐵",
    "Reptiles": "🦎",
    "Rodents": "🐭",
    "Shellfish": "🦪",
}
_LANGUAGES = {
    "afrikaans": "af", "amharic": "am", "arabic": "ar", "bengali": "bn", "czech": "cs", "danish": "da",
    "dutch": "nl", "english": "en", "finnish": "fi", "french": "fr", "german": "de", "greek": "el",
    "hebrew": "he", "hindi": "hi", "hungarian": "hu", "icelandic": "is", "indonesian": "id", "irish": "ga",
    "italian": "it", "japanese": "ja", "korean": "ko", "malagasy": "mg", "malay": "ms", "mandarin": "zh",
    "māori": "mi", "mongolian": "mn", "nepali": "ne", "norwegian": "nb", "persian": "fa", "polish": "pl",
    "portuguese": "pt", "romanian": "ro", "russian": "ru", "scottish gaelic": "gd", "slovene": "sl",
    "spanish": "es", "swahili": "sw", "swedish": "sv", "tagalog": "fil", "thai": "th", "turkish": "tr",
    "ukrainian": "uk", "vietnamese": "vi", "welsh": "cy",
}  # fmt: skip


def clan_look(clan: str) -> str:
    return _CLAN_LOOKS.get(clan, "🐾")


def look(card: Card) -> str:
    """The emoji of its species, or else of its clan. A card's own emoji is often only a prop."""
    return _species(card.animal.casefold()) or _CLAN_LOOKS.get(card.clan) or card_text.face(card)


@lru_cache(maxsize=1024)
def _species(animal: str) -> str | None:
    return next((emoji for emoji, words in _LOOKS.items() if re.search(rf"\b({words})\b", animal)), None)


def language_tag(language: str) -> str:
    """As a browser's speech knows it. Empty if it is not known here."""
    return _LANGUAGES.get(language.casefold(), "")
