"""The words that tests use, as parts of patterns that ignore case.

They cover English, Spanish, French, German and Portuguese, and a few other common labels.
"""

QUESTION = (
    r"(?:question|ques|que|qn|q|mcq|problem|item|exercise|pregunta|frage|aufgabe|quest[ãa]o"
    r"|pergunta|domanda|vraag|soal|câu|вопрос)"
)
ANSWER = (
    r"(?:(?:the\s+)?(?:(?:correct|right|best|model|sample|suggested|expected|final)\s+)?"
    r"(?:answer(?:\s+key|\(s\)|s)?|ans)|(?:the\s+)?(?:correct|right)\s+(?:options?|choices?|response)"
    r"|correct|key|solution|(?:respuesta|opci[óo]n|alternativa)\s+(?:correcta|correta)|respuesta"
    r"|soluci[óo]n|rpta|(?:bonnes?\s+)?r[ée]ponses?(?:\s+correctes?)?|(?:richtige\s+)?antwort"
    r"|l[öo]sung|resposta(?:\s+correc?ta|\s+certa)?|gabarito|risposta(?:\s+corretta)?|jawaban"
    r"|đáp\s+án|ответ|答案)"
)
EXPLANATION = (
    r"(?:(?:(?:detailed|short|brief|answer|general)\s+)?(?:explanations?|feedback)|expl?"
    r"|rationale|reason(?:ing)?|justification|why|notes?|explicaci[óo]n|justificaci[óo]n"
    r"|retroalimentaci[óo]n|explication|erkl[äa]rung|begr[üu]ndung|explica[çc][ãa]o|justificativa)"
)
KEY_HEADING = (
    r"(?:answers?\s*(?:keys?|section|sheet|guide|list)|(?:correct\s+)?answers|keys?|solutions"
    r"|mark(?:ing)?\s+scheme|respuestas(?:\s+correctas)?|soluciones|solucionario|clave"
    r"|r[ée]ponses|corrig[ée]|correction|l[öo]sungen|antworten|l[öo]sungsschl[üu]ssel|gabarito"
    r"|respostas|kunci\s+jawaban|đáp\s+án)"
)
SECTION = (
    r"(?:section|part|chapter|unit|topic|module|lesson|week|round|category|level|secci[óo]n|parte"
    r"|tema|unidad|cap[íi]tulo|partie|chapitre|teil|kapitel|thema|se[çc][ãa]o|unidade)"
)
QUESTION_TYPE = (
    r"(?:multiple[\s-]*(?:choice|response|select|answers?)|single[\s-]*choice|mcqs?|objective"
    r"|(?:modified\s+)?true\s*(?:/|or|-|and)?\s*false|(?:short|long)[\s-]*(?:answer|response)s?"
    r"|fill[\s-]*in[\s-]*the[\s-]*blanks?|completion|matching|essay|open[\s-]*ended"
    r"|questions?|quiz|preguntas|opci[óo]n\s+m[úu]ltiple|verdadero\s+o\s+falso|qcm|fragen)"
)
INSTRUCTION = (
    r"(?:instructions?|directions?|instrucciones|consignes?|answer\s+(?:all|each|the|any|these)"
    r"|(?:choose|circle|select|tick|mark|identify|pick)\s+the\s+(?:one\s+)?"
    r"(?:best|correct|right|letter|choice|most)|read\s+(?:each|all|every)|indicate\s+whether"
    r"|write\s+(?:your|the\s+letter|true)|good\s+luck|time\s+allowed|do\s+not|you\s+(?:have|may))"
)
TRUE = ("true", "t", "verdadero", "v", "vrai", "wahr", "richtig", "verdadeiro")
FALSE = ("false", "f", "falso", "faux", "falsch")
TICKS = "✓✔✅☑☒🗸🗹√⊠◉"
CROSSES = "✗✘❌✖❎"
BULLETS = "-*+•●○◦▪■□☐❑·‣–—➢►◯⚪"
