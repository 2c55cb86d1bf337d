"""All that a worksheet says, in each language that it can say it. `{}` takes a number or a list."""

LANGUAGES = ("en", "fr", "de", "es")

# fmt: off
_TABLE = {
    # Instructions
    "vowel": ("Change the vowel", "Change la voyelle", "Ändere den Vokal", "Cambia la vocal"),
    "place": ("Change the {} letter", "Change la {} lettre", "Ändere den {} Buchstaben", "Cambia la {} letra"),
    "first_few": ("Change the first {} letters", "Change les {} premières lettres", "Ändere die ersten {} Buchstaben", "Cambia las {} primeras letras"),
    "last_few": ("Change the last {} letters", "Change les {} dernières lettres", "Ändere die letzten {} Buchstaben", "Cambia las {} últimas letras"),
    "change": ("Change {}", "Change {}", "Ändere {}", "Cambia {}"),
    "add": ("Add {}", "Ajoute {}", "Füge {} hinzu", "Añade {}"),
    "drop": ("Take away {}", "Enlève {}", "Nimm {} weg", "Quita {}"),
    "swap": ("Take away {}, then add {}", "Enlève {}, puis ajoute {}", "Nimm {} weg und füge {} hinzu", "Quita {} y añade {}"),
    "rearrange": ("Rearrange the letters", "Change l’ordre des lettres", "Stelle die Buchstaben um", "Reordena las letras"),
    "keep": ("Keep the same letters", "Garde les mêmes lettres", "Behalte die Buchstaben", "Deja las mismas letras"),
    "letter": ("one letter", "une lettre", "einen Buchstaben", "una letra"),
    "letters": ("{} letters", "{} lettres", "{} Buchstaben", "{} letras"),
    "numbers": ("two three four five six", "deux trois quatre cinq six", "zwei drei vier fünf sechs", "dos tres cuatro cinco seis"),
    "places": ("first second third fourth fifth sixth", "première deuxième troisième quatrième cinquième sixième", "ersten zweiten dritten vierten fünften sechsten", "primera segunda tercera cuarta quinta sexta"),
    "last": ("last", "dernière", "letzten", "última"),
    # The page
    "title": ("Word Ladders", "Échelles de mots", "Wortleitern", "Escaleras de palabras"),
    "name": ("Name", "Nom", "Name", "Nombre"),
    "date": ("Date", "Date", "Datum", "Fecha"),
    "seed": ("Seed", "Code", "Code", "Código"),
    "lesson_rules": ("Start at the top. Follow each instruction, and use the clue to find the next word.", "Commence en haut. Suis chaque consigne et aide-toi de l’indice pour trouver le mot suivant.", "Beginne oben. Folge jeder Anweisung und finde mit dem Hinweis das nächste Wort.", "Empieza arriba. Sigue cada instrucción y usa la pista para encontrar la siguiente palabra."),
    "puzzle_rules": ("Get from the top word to the bottom word. Make a real word on each rung: {}.", "Va du mot du haut au mot du bas. Forme un vrai mot à chaque barreau : {}.", "Komm vom oberen zum unteren Wort. Bilde auf jeder Sprosse ein richtiges Wort: {}.", "Ve de la palabra de arriba a la de abajo. Forma una palabra en cada peldaño: {}."),
    "move change": ("change one letter", "change une lettre", "ändere einen Buchstaben", "cambia una letra"),
    "move add-drop": ("add or take away one letter", "ajoute ou enlève une lettre", "ergänze oder streiche einen Buchstaben", "añade o quita una letra"),
    "move anagram": ("rearrange the letters", "change l’ordre des lettres", "stelle die Buchstaben um", "reordena las letras"),
    "or": ("or", "ou", "oder", "o"),
    "shaded": ("A shaded box shows where the new letter goes.", "La case grise montre où va la nouvelle lettre.", "Das graue Kästchen zeigt, wohin der neue Buchstabe kommt.", "La casilla gris indica dónde va la letra nueva."),
    "step": ("1 step", "1 étape", "1 Schritt", "1 paso"),
    "steps": ("{} steps", "{} étapes", "{} Schritte", "{} pasos"),
    "easy": ("easy", "facile", "leicht", "fácil"),
    "medium": ("medium", "moyen", "mittel", "medio"),
    "hard": ("hard", "difficile", "schwer", "difícil"),
    "answers": ("Answers", "Réponses", "Lösungen", "Soluciones"),
    "others": ("Other answers are possible.", "D’autres réponses sont possibles.", "Andere Lösungen sind möglich.", "Hay otras respuestas posibles."),
    "again": ("To make this sheet again:", "Pour refaire cette fiche :", "So entsteht dieses Blatt noch einmal:", "Para repetir esta ficha:"),
}
# fmt: on


class Wording:
    """Call it with a key. A language that the table lacks gets English."""

    def __init__(self, language: str | None) -> None:
        self.language = language if language in LANGUAGES else "en"
        self._column = LANGUAGES.index(self.language)

    def __call__(self, key: str, *values: object) -> str:
        return _TABLE[key][self._column].format(*values)
