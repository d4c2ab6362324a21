"""What each word of the vocabulary means, for players, authors and models. Actions explain themselves."""

from engine.arena.cards.vocabulary import LATE_TURN, Condition, Count, Keyword, Pick, Target, Trigger

KEYWORD_RULES: dict[Keyword, str] = {
    "guard": "Enemies must attack your guards before anything else.",
    "siege": "Skips units to attack a building, else the fortress. Guards still stop it.",
    "hunter": "Attacks the unit with the least Health.",
    "pierce": "Gets that much of its damage past Defense.",
    "slayer": "Deals that much more damage to the units it names.",
    "armor": "Takes that much less from all damage.",
    "shield": "Ignores the first damage it would take.",
    "double_strike": "Attacks twice in a row.",
    "trample": "Damage to spare from a kill goes on to the fortress, less its Defense.",
    "cleave": "After attacking a unit, deals that much to the oldest other enemy unit.",
    "lifesteal": "Heals itself by what its attack takes.",
    "thorns": "Deals that much to any unit that attacks it.",
    "poison": "A unit it damages loses that much Health after every battle.",
    "regenerate": "Heals that much after every battle.",
    "stealth": "Enemies cannot aim at it, and attack it only when your other units are gone.",
    "flying": "Takes half, rounded up, from the attacks of units that do not fly.",
    "passive": "Never attacks.",
    "delayed": "Arrives that many turns after it is played.",
    "heirloom": "When its bearer is destroyed, this equipment passes to your oldest unit with room for it.",
}
TRIGGER_RULES: dict[Trigger, str] = {
    "on_summon": "when it arrives, is built or is equipped; once for each unit",
    "on_death": "when it is destroyed; `that_enemy` is the unit that destroyed it",
    "on_attack": "after each of its attacks; `that_enemy` is the unit that it attacked",
    "on_kill": "after its attack destroys a unit, `that_enemy`",
    "on_hurt": "when it takes damage and lives; `that_enemy` is the unit that dealt it",
    "on_ally_death": "when another unit of yours, `that_ally`, is destroyed or sacrificed",
    "on_ally_summon": "when another unit or token of yours, `that_ally`, arrives",
    "on_enemy_summon": "when an enemy unit or token, `that_enemy`, arrives",
    "on_enemy_death": "when an enemy unit, `that_enemy`, is destroyed",
    "on_spell": "after you cast a spell",
    "on_turn_start": "as each turn after the first opens",
    "on_battle": "in each battle, before units attack",
    "on_turn_end": "at the end of each battle",
    "countdown": "once, at the end of its last counted battle, if it still stands",
}
TARGET_RULES: dict[Target, str] = {
    "enemy_unit": "one enemy unit",
    "ally_unit": "one unit of yours",
    "all_enemy_units": "every enemy unit",
    "all_ally_units": "every unit of yours",
    "self": "the unit itself, or the bearer of the equipment",
    "that_enemy": "the enemy unit in the trigger",
    "that_ally": "your other unit in the trigger",
    "enemy_building": "one enemy building",
    "enemy_fortress": "the enemy fortress",
    "own_fortress": "your fortress",
    "enemy_hand": "the enemy's hand",
    "own_hand": "your hand",
}
PICK_RULES: dict[Pick, str] = {
    "aimed": "the player picks it as the card is played, and for a lasting effect again once a turn",
    "oldest": "the longest on the field",
    "newest": "the last to arrive",
    "weakest": "the one with the least Health",
    "strongest": "the one with the most Attack",
    "random": "any one, by the game's seed",
}
CONDITION_RULES: dict[Condition, str] = {
    "below_half": "your fortress has 10 HP or less",
    "enemy_below_half": "the enemy fortress has 10 HP or less",
    "outnumbered": "you have fewer units than the enemy",
    "outnumbering": "you have more units than the enemy",
    "alone": "you have no other unit",
    "wounded": "this unit has lost Health",
    "late": f"it is turn {LATE_TURN} or later",
    "with": "you have another unit, a building or equipment that fits `about`",
    "without": "you have none that fits `about`",
    "against": "the enemy has one that fits `about`",
    "after": "you have already played a card that fits `about` this turn",
}
COUNT_RULES: dict[Count, str] = {
    "allies": "unit of yours",
    "enemies": "enemy unit",
    "fallen": "unit that you have lost in this match",
    "cards": "card that you have already played this turn",
    "turns": "turn of the match so far",
}
