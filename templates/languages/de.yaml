# German, machine-translated from en.yaml, which explains the keys.
locale: de
phrases:
  quote: {open: "„", close: "“"}
  calcudoku:
    name: Calcudoku
  sudoku:
    name: Sudoku
  kakuro:
    name: Kakuro
  killer:
    name: "Killer-Sudoku"
    rule: "Die Zahlen in jedem gestrichelten *Käfig* müssen zusammen die kleine Zahl in seiner Ecke ergeben. In einem Käfig darf sich keine Zahl wiederholen."
    brief: "Jeder gestrichelte Käfig ergibt seine kleine Zahl als Summe, ohne Wiederholung."
    tip: "Jede Zeile, jede Spalte und jeder Block hat dieselbe Summe: 45 bei 9×9. Zähle die Käfige darin zusammen, um ein Feld zu finden, das übrig bleibt oder herausragt."
    mistake: "Eine Zahl doppelt in einem Käfig verwenden, der in einen anderen Block abknickt."
  jigsaw:
    name: "Chaos-Sudoku"
    tip: "Vergleiche die obersten Zeilen mit den Gebieten, die sie fast füllen. In den Feldern, die herausragen, steht dasselbe wie in denen, die fehlen."
    mistake: "Ein Gebiet aus den Augen verlieren, wo es um die Ecke führt."
  sudoku_x:
    name: "X-Sudoku"
    rule: "Dasselbe gilt für jede der beiden unterlegten *Diagonalen*."
    brief: "Das gilt auch für beide unterlegten Diagonalen."
    tip: "Wenn Zeilen und Blöcke nichts hergeben, schau die Diagonalen entlang."
    mistake: "Die Diagonalen vergessen. Ohne sie gibt es mehr als eine Lösung."
    falling:
      name: "die Diagonale von oben links"
      in_name: "auf der Diagonale von oben links"
    rising:
      name: "die Diagonale von oben rechts"
      in_name: "auf der Diagonale von oben rechts"
  samurai:
    name: "Samurai-Sudoku"
    rule: "Das Rätsel besteht aus mehreren solchen Gittern, die sich *überlappen*. Ein Block, den zwei Gitter teilen, zählt in beiden und trägt deine Funde vom einen ins andere."
    brief: "Das gilt für jedes der überlappenden Gitter."
    tip: "Wenn ein Gitter nichts mehr hergibt, mach im Nachbargitter weiter und komm über den gemeinsamen Block zurück."
    mistake: "Eine Zeile oder Spalte über den Rand ihres Gitters hinaus weiterlesen."
  hyper:
    name: "Hyper-Sudoku"
    rule: "Dasselbe gilt für jedes unterlegte *Fenster*."
    brief: "Das gilt auch für jedes unterlegte Fenster."
    tip: "In drei Zeilen, die durch zwei Fenster laufen, bilden auch die neun weißen Felder einen vollständigen Satz. Dasselbe gilt für Spalten."
    mistake: "Die Fenster vergessen. Ohne sie gibt es mehr als eine Lösung."
    only:
      name: "das Fenster"
      in_name: "im Fenster"
    top_left:
      name: "das Fenster oben links"
      in_name: "im Fenster oben links"
    top_right:
      name: "das Fenster oben rechts"
      in_name: "im Fenster oben rechts"
    bottom_left:
      name: "das Fenster unten links"
      in_name: "im Fenster unten links"
    bottom_right:
      name: "das Fenster unten rechts"
      in_name: "im Fenster unten rechts"
  futoshiki:
    name: "Futoshiki"
    rule: "Ein *Zeichen* zwischen zwei Feldern zeigt mit der Spitze auf die kleinere Zahl."
    brief: "Jedes Zeichen zeigt auf die kleinere Zahl."
    tip: "Die 1 steht nie an der offenen Seite eines Zeichens, die höchste Zahl nie an seiner Spitze."
    mistake: "Annehmen, dass sich die Zahlen an einem Zeichen nur um 1 unterscheiden."
  skyscrapers:
    name: "Wolkenkratzer"
    rule: "Jede Zahl ist die Höhe eines Hauses. Eine *Zahl am Rand* gibt an, wie viele Häuser du von dort siehst; ein Haus verdeckt alle niedrigeren dahinter."
    rule_too: "In der Zeile 1 3 4 2 siehst du von links drei Häuser (1, 3 und 4) und von rechts zwei (2 und 4)."
    brief: "Sie sind die Höhen von Häusern. Eine Randzahl zählt die von dort sichtbaren; hohe verdecken niedrigere."
    tip: "Setze zuerst die höchsten Häuser. Eines steht neben jeder 1 am Rand, und weit weg von jeder hohen Randzahl."
    mistake: "Eine Randzahl für eine Höhe halten. Sie ist eine Anzahl."
  suguru:
    name: "Suguru"
    rule: "Fülle jedes umrandete *Gebiet* mit den Zahlen von 1 bis zu seiner Größe. Ein Gebiet aus drei Feldern enthält 1, 2 und 3."
    rule_too: "Gleiche Zahlen berühren sich nie, auch nicht an einer Ecke."
    brief: "Jedes umrandete Gebiet enthält 1 bis zu seiner Größe. Gleiche Zahlen berühren sich nie, auch nicht über Eck."
    tip: "Beginne mit den kleinsten Gebieten. Ein Feld, das alle Plätze für eine Zahl in einem Gebiet berührt, kann diese Zahl nicht enthalten."
    mistake: "Es wie ein Sudoku behandeln. In einer Zeile oder Spalte darf sich eine Zahl wiederholen."
  word_search:
    name: "Suchsel"
    rule: "Finde jedes Wort der Liste im Gitter und kreise es ein."
    rule_clues: "Errate das Wort zu jedem *Hinweis* und kreise es im Gitter ein. Die Zahl nennt seine Länge."
    rule_some_clues: "Hat eine Liste *Hinweise*, errate zuerst die Wörter. Die Zahl nennt ihre Länge."
    ways.kids: "Die Wörter stehen waagerecht oder senkrecht."
    ways.easy: "Die Wörter können waagerecht, senkrecht oder schräg nach unten stehen."
    ways.medium: "Die Wörter können waagerecht, senkrecht oder schräg stehen und sich kreuzen."
    ways.hard: "Die Wörter können in jeder Richtung stehen, auch rückwärts, und sich kreuzen."
    rule_spaces: "Jedes Wort steht genau einmal da, in gerader Linie und ohne Leer- oder Satzzeichen."
    rule_secret: "Schreibe dann die ersten übrigen Buchstaben Zeile für Zeile auf die Striche. Sie ergeben eine *geheime Botschaft*."
    rule_some_secret: "Stehen Striche unter der Liste, ergeben die ersten übrigen Buchstaben eine *geheime Botschaft*."
    secret: "Geheime Botschaft"
    example_words: "Mond, Stern, Wolke, Wind"
    lead: "Suche den ersten Buchstaben eines Wortes und sieh dir dann seine Nachbarn an."
    tip: "Beginne mit den längsten Wörtern. Sie passen an die wenigsten Stellen."
    tip_too: "Seltene und doppelte Buchstaben fallen am ehesten auf."
    mistake: "Ein Wort einkreisen, bevor der letzte Buchstabe geprüft ist."
    step: "{word} beginnt in {cell} und läuft {way}."
    step_secret: "Die ersten übrigen Buchstaben ergeben {secret}."
    hint.lead: "Jeder Tipp gilt dem Wort, das am schwersten zu finden ist. Lies immer nur eine Stufe. Zeilen zählen von oben, Spalten von links."
    hint.where: "{word} beginnt {part}."
    hint.idea: "{word} läuft {way}."
    hint.answer: "{word} beginnt in {cell}."
    band.kids_means: "Waagerecht und senkrecht."
    band.easy_means: "Auch schräg nach unten."
    band.medium_means: "Auch schräg nach oben und unten, und mit Kreuzungen."
    band.hard_means: "In alle acht Richtungen, auch rückwärts."
    band.expert_means: "Meist rückwärts oder schräg, zwischen falschen Anfängen."
    rules.promise: "Jedes Wort steht genau einmal in seinem Gitter."
  maze:
    name: "Labyrinth"
    rule: "Zeichne eine Linie vom Eingang oben bis zum Ausgang. Überquere keine Wand."
    rule_round: "Zeichne eine Linie vom Eingang oben bis zur Mitte. Überquere keine Wand."
    rule_some_round: "Ein Labyrinth aus Ringen endet in seiner Mitte."
    rule_one_way: "Nur ein Weg führt ans Ziel. Alle anderen enden in Sackgassen."
    lead: "Folge an jeder Gabelung den Gängen erst mit den Augen, bevor du zeichnest."
    tip: "Markiere jede Sackgasse, damit du sie nicht zweimal versuchst."
    tip_too: "Kommst du nicht weiter, geh vom Ziel aus zurück, bis sich die Linien treffen."
    mistake: "Ein Gang zum Ziel hin kann eine Sackgasse sein. Der richtige führt oft davon weg."
    step: "Geh an der Gabelung in {cell} {way}."
    last_step: "Folge dem Gang bis zum Ziel."
    in_ring: "Ring {ring} von außen, etwa auf {hour} Uhr,"
    hint.lead: "Lies immer nur eine Stufe. Zeilen zählen von oben, Spalten von links."
    hint.where: "Auf halber Strecke liegt der Weg {part}."
    hint.answer: "Auf halber Strecke führt der Weg in {cell} {way}."
    band.kids_means: "Ein kurzer Weg und kurze Sackgassen."
    band.easy_means: "Ein paar Abzweige führen in die Irre."
    band.medium_means: "Der Weg windet sich, und Irrwege reichen tiefer."
    band.hard_means: "Ein langer Weg mit vielen verlockenden Irrwegen."
    band.expert_means: "Die längsten Wege und die tiefsten Sackgassen."
    rules.promise: "Jedes Labyrinth hat genau einen Weg."
  mixed:
    band.kids_means: "Für den Anfang."
    band.easy_means: "Hier und da muss man genauer hinsehen."
    band.medium_means: "Verlangt etwas Nachdenken."
    band.hard_means: "Verlangt Geduld und einen scharfen Blick."
    band.expert_means: "Eine Herausforderung für Geübte."
    stage_answer: "Zuletzt: ein Teil der Lösung"
  way:
    right: "nach rechts"
    down_right: "nach rechts unten"
    down: "nach unten"
    down_left: "nach links unten"
    left: "nach links"
    up_left: "nach links oben"
    up: "nach oben"
    up_right: "nach rechts oben"
  part:
    top_left: "links oben"
    top: "oben in der Mitte"
    top_right: "rechts oben"
    left: "links in der Mitte"
    middle: "nahe der Mitte"
    right: "rechts in der Mitte"
    bottom_left: "links unten"
    bottom: "unten in der Mitte"
    bottom_right: "rechts unten"
  drag:
    words: "Gesuchte Wörter"
    spell_keys: "Ziehe vom ersten Buchstaben eines Wortes zum letzten oder tippe beide an. Tasten: Pfeile bewegen, Enter markiert jedes Ende. {list}."
    spell_start: "Ziehe über ein Wort oder tippe seinen ersten und letzten Buchstaben an."
    now_last: "Wähle nun den letzten Buchstaben des Wortes."
    found: "Gefunden: {word}. Noch zu finden: {need}."
    not_listed: "{word} steht nicht auf der Liste."
    first_letter: "Der erste Buchstabe für „{word}“ steht in {cell}."
    secret: "Die geheime Botschaft: {word}"
    walk_keys: "Ziehe durch die Gänge oder tippe eine Stelle kurz voraus an. Tasten: Pfeile gehen, die Rücktaste geht zurück. Passt ein Pfeil zu zwei Gängen, nimmt Umschalt den anderen. {list}."
    walk_start: "Ziehe den Punkt durch die Gänge."
    ways_on: "Von hier geht es {list}."
    dead_end: "Das ist eine Sackgasse."
    on_route: "Der Weg führt durch den Ring."
    off_route: "Du bist falsch abgebogen. Der Weg führt durch den Ring."
    press_to_go: "Drücke noch einmal auf Tipp, um dorthin zu gehen."
  signs:
    add: "Plus"
    subtract: "Minus"
    multiply: "Mal"
    divide: "Geteilt"
    less: "Kleiner als"
    less_sum: "{smaller} ist kleiner als {larger}"
  slides:
    puzzle: "Rätsel {number}"
    step: "Schritt {number} von {count}"
    answer: "Die Lösung"
    check: "Hast du dasselbe?"
  child:
    operation.add: "plus ({sign})"
    operation.subtract: "minus ({sign})"
    operation.multiply: "mal ({sign})"
    operation.divide: "geteilt ({sign})"
    rules.lines: "Schreibe {range} in jede Zeile und jede Spalte. Keine Zahl darf dort zweimal stehen."
    rules.brief.lines: "Schreibe {range} in jede Zeile und jede Spalte. Keine Zahl darf dort zweimal stehen."
    rules.lines_and_boxes: "Schreibe {range} in jede Zeile, jede Spalte und jeden dick umrandeten Block. Keine Zahl darf dort zweimal stehen."
    rules.brief.lines_and_boxes: "Schreibe {range} in jede Zeile, jede Spalte und jeden dick umrandeten Block. Keine Zahl darf dort zweimal stehen."
    rules.lines_and_regions: "Schreibe {range} in jede Zeile, jede Spalte und jedes dick umrandete *Gebiet*. Keine Zahl darf dort zweimal stehen."
    rules.brief.lines_and_regions: "Schreibe {range} in jede Zeile, jede Spalte und jedes dick umrandete *Gebiet*. Keine Zahl darf dort zweimal stehen."
    rules.numbers_listed: "Schreibe {list} in jede Zeile und jede Spalte. Keine Zahl darf dort zweimal stehen."
    rules.numbers_shown: "Über dem Gitter stehen Zahlen. Schreibe sie in jede Zeile und jede Spalte. Keine Zahl darf dort zweimal stehen."
    rules.givens: "Ein paar Zahlen stehen schon da. Du musst nicht rechnen."
    rules.cage_shown: "Felder in einem dicken Rand sind ein *Käfig*. Seine Zahlen müssen die Zahl in der Ecke ergeben. Das Zeichen sagt dir, wie{pictured, select, yes {} other {: {operations}}}."
    rules.brief.cage_shown: "Felder in einem dicken Rand sind ein *Käfig*. Seine Zahlen müssen die Zahl in der Ecke ergeben. Das Zeichen sagt dir, wie{pictured, select, yes {} other {: {operations}}}."
    rules.cage_hidden: "Felder in einem dicken Rand sind ein *Käfig*. Seine Zahlen müssen die Zahl in der Ecke ergeben. Finde heraus, wie: {operations}."
    rules.brief.cage_hidden: "Felder in einem dicken Rand sind ein *Käfig*. Seine Zahlen müssen die Zahl in der Ecke ergeben. Finde heraus, wie: {operations}."
    rules.cage_add: "Felder in einem dicken Rand sind ein *Käfig*. Zähle seine Zahlen zusammen. Das muss die Zahl in der Ecke ergeben."
    rules.brief.cage_add: "Felder in einem dicken Rand sind ein *Käfig*. Zähle seine Zahlen zusammen. Das muss die Zahl in der Ecke ergeben."
    rules.cage_subtract: "Felder in einem dicken Rand sind ein *Käfig*. In jedem Käfig ziehst du die kleinere Zahl von der größeren ab. Das muss die Zahl in der Ecke ergeben."
    rules.brief.cage_subtract: "Felder in einem dicken Rand sind ein *Käfig*. In jedem Käfig ziehst du die kleinere Zahl von der größeren ab. Das muss die Zahl in der Ecke ergeben."
    rules.cage_divide: "Felder in einem dicken Rand sind ein *Käfig*. In jedem Käfig teilst du die größere Zahl durch die kleinere. Das muss die Zahl in der Ecke ergeben."
    rules.brief.cage_divide: "Felder in einem dicken Rand sind ein *Käfig*. In jedem Käfig teilst du die größere Zahl durch die kleinere. Das muss die Zahl in der Ecke ergeben."
    rules.cage_multiply: "Felder in einem dicken Rand sind ein *Käfig*. Nimm seine Zahlen miteinander mal. Das muss die Zahl in der Ecke ergeben."
    rules.brief.cage_multiply: "Felder in einem dicken Rand sind ein *Käfig*. Nimm seine Zahlen miteinander mal. Das muss die Zahl in der Ecke ergeben."
    rules.cage_pairs: "Bei {signs} {which, select, subtract {ziehst du die kleinere Zahl von der größeren ab} divide {teilst du die größere Zahl durch die kleinere} other {beginnst du mit der größeren Zahl}}."
    rules.brief.cage_pairs: "Bei {signs} {which, select, subtract {ziehst du die kleinere Zahl von der größeren ab} divide {teilst du die größere Zahl durch die kleinere} other {beginnst du mit der größeren Zahl}}."
    rules.cage_repeats: "In einem Käfig mit Knick darf eine Zahl zweimal stehen, aber nicht in derselben Zeile oder Spalte."
    rules.brief.cage_repeats: "In einem Käfig mit Knick darf eine Zahl zweimal stehen, aber nicht in derselben Zeile oder Spalte."
    rules.cage_single: "Hat ein Käfig nur ein Feld, schreibe seine Zahl hinein."
    rules.brief.cage_single: "Hat ein Käfig nur ein Feld, schreibe seine Zahl hinein."
    rules.run_sum: "Weiße Felder in einer Reihe sind eine *Folge*. Zusammen ergeben sie die Zahl links davon oder darüber."
    rules.brief.run_sum: "Weiße Felder in einer Reihe sind eine *Folge*. Zusammen ergeben sie die Zahl links davon oder darüber."
    rules.run_repeats: "Keine Zahl darf in einer Folge zweimal stehen."
    rules.brief.run_repeats: "Keine Zahl darf in einer Folge zweimal stehen."
    killer.brief: "Felder in einem gestrichelten Rand sind ein *Käfig*. Zusammen ergeben sie die Zahl in der Ecke. Keine Zahl steht zweimal im Käfig."
    killer.rule: "Felder in einem gestrichelten Rand sind ein *Käfig*. Zusammen ergeben sie die Zahl in der Ecke. Keine Zahl steht zweimal im Käfig."
    skyscrapers.brief: "Jede Zahl ist ein Turm mit dieser Höhe. Eine Zahl am Rand sagt, wie viele Türme du von dort siehst. Hohe Türme verdecken niedrige."
    suguru.brief: "Felder in einem dicken Rand sind ein *Gebiet*. In ein Gebiet mit 3 Feldern kommen 1, 2 und 3, und so weiter. Gleiche Zahlen dürfen sich nie berühren, auch nicht an der Ecke."
    step.single_cage: "Der Käfig in {cell} hat nur ein Feld. Schreibe seine Zahl hinein: {digits}."
    step.last_cell: "{in_group} fehlt nur noch die {digits}. Schreibe sie in {cell}."
    step.hidden_single: "Wo passt die {digits} {in_group}? Nur in {cell}. Überall sonst träfe sie auf eine andere {digits}."
    step.hidden_single_in_line: "Wo passt die {digits} {in_group}? Nur {in_place}. Überall sonst träfe sie auf eine andere {digits}."
    step.naked_single: "{witnesses} {count, plural, one {hat} other {haben}} schon {lost}. Also kommt in {cell} die {digits}."
    step.last_in_clue: "{group} hat schon {placed}. Was fehlt noch? {working}. Schreibe also {digits} in {last}."
    step.ways_left: "Mit den Zahlen, die noch passen, kann {group} nur {ways} sein."
    step.one_combination: "In jedes leere Feld dort kommt also {allowed}. Notiere das ganz klein."
    example.lead: "Schau auf die unterlegten Felder. Winzige Zahlen zeigen, was in ein Feld passen könnte."
    tips.single: "Fang mit den Käfigen an, die nur ein Feld haben."
    tips.add: "Suche kleine Summen. Zwei Felder, die 3 ergeben, sind immer 1 und 2."
    tips.subtract: "Frage dich bei minus, wie weit die zwei Zahlen auseinander liegen."
    tips.multiply: "Denk ans Einmaleins. Welche zwei Zahlen ergeben die Zahl in der Ecke?"
    tips.divide: "Beim Teilen darf kein Rest bleiben."
    mistakes.heading: "Pass auf"
    mistakes.repeats: "In einem Käfig mit Knick darf eine Zahl zweimal stehen, aber nicht in derselben Zeile oder Spalte."
    mistakes.order: "Die größere Zahl kann in jedem der beiden Felder stehen."
    mistakes.lines: "Stimmt deine Rechnung? Prüfe auch die Zeile und die Spalte."
    mistakes.boxes: "Prüfe nicht nur Zeile und Spalte, sondern auch den Block."
    mistakes.run_repeats: "Zwei Felder, die 4 ergeben, sind nie 2 und 2."
    mistakes.guessing: "Rate nicht. Warte, bis du *sicher* bist."
    tables.lead: "Suche die Zahl aus der Ecke deines Käfigs. Daneben stehen alle Wege zu dieser Zahl."
    tables.add: "Plus mit {count} Zahlen"
    tables.subtract: "Minus"
    tables.multiply: "Mal mit {count} Zahlen"
    tables.divide: "Geteilt"
    hint.idea.single_cage: "Ein Käfig mit einem Feld verrät dir seine Zahl."
    hint.idea.naked_single: "Welche Zahlen passen nicht in {cell}? Nur eine bleibt übrig."
    hint.idea.one_combination: "{group} geht nur auf eine Art. Auf welche?"
    step.hidden_single_by_notes: "Wo passt die {digits} {in_group}? Schau auch auf die winzigen Zahlen. Sie passt nur in {cell}."
    step.hidden_single_by_notes_in_line: "Wo passt die {digits} {in_group}? Schau auch auf die winzigen Zahlen. Sie passt nur {in_place}."
  band:
    kids: Kinder
    easy: Leicht
    medium: Mittel
    hard: Schwer
    expert: Profi
    range: "{from} bis {to}"
    kids_means: Ein einfacher Schritt führt zum nächsten.
    easy_means: Hier und da musst du genauer hinsehen.
    medium_means: Es lohnt sich, mögliche Zahlen zu notieren.
    hard_means: Du brauchst mehrere Hinweise zugleich.
    expert_means: Verlangt längere Gedankenketten.
  title:
    book: Rätsel
    issue: "Nr. {issue}"
  heading:
    contents: Inhalt
    introduction: Einleitung
    rules: So geht’s
    answers: Lösungen
    section_answers: "{section}: Lösungen"
    closing: Nachwort
    notes: Notizen
    worked_example: Schritt für Schritt
    hints: Lösungshilfen
    tables: Kombinationen
  imprint:
    copyright: "© {holder}"
    publisher: "Herausgegeben von {publisher}"
    checked: Jedes Rätsel in diesem Buch hat genau eine Lösung und lässt sich allein durch Logik lösen.
    checked_with_search: Jedes Rätsel in diesem Buch hat genau eine Lösung.
  cover:
    count: "{count, plural, one {# Rätsel} other {# Rätsel}}"
    lowest_band: "Einstieg"
    large_print: "Großdruck"
  opener:
    part: "Teil {number}"
  contents:
    puzzles: "{count, plural, one {Rätsel {first}} other {Rätsel {first}–{last}}}"
  puzzle:
    answer: "Lösung S. {page}"
    answer_in_key: "Lösungsheft S. {page}"
    time: "Zeit"
  answers:
    page: "S. {page}"
  operation:
    add: "addieren ({sign})"
    subtract: "subtrahieren ({sign})"
    multiply: "multiplizieren ({sign})"
    divide: "dividieren ({sign})"
  rules:
    range: "1 bis {top}"
    range_for_size: "1 bis {top} im {top}×{top}-Gitter"
    range_any: "1 bis zur Gittergröße (1 bis {top} bei {top}×{top})"
    lines: "Fülle das Gitter mit den Zahlen von {range}. Jede kommt in jeder Zeile und jeder Spalte genau einmal vor."
    lines_and_boxes: "Fülle das Gitter mit den Zahlen von {range}. Jede kommt in jeder Zeile, jeder Spalte und jedem umrandeten Block genau einmal vor."
    lines_and_regions: "Fülle das Gitter mit den Zahlen von {range}. Jede kommt in jeder Zeile, jeder Spalte und jedem umrandeten Gebiet genau einmal vor."
    letters_and_boxes: "Fülle jedes Gitter mit den Buchstaben darunter. Jeder kommt in jeder Zeile, jeder Spalte und jedem umrandeten Block genau einmal vor."
    letters_and_regions: "Fülle jedes Gitter mit den Buchstaben darunter. Jeder kommt in jeder Zeile, jeder Spalte und jedem umrandeten Gebiet genau einmal vor."
    givens: Einige Zahlen sind vorgegeben. Rechnen musst du nicht.
    cage_shown: "Die Zahlen in jedem umrandeten *Käfig* müssen die Zielzahl in seiner Ecke ergeben. Das Zeichen sagt dir, ob du {operations} musst."
    cage_hidden: "Die Zahlen in jedem umrandeten *Käfig* müssen die Zielzahl in seiner Ecke ergeben. Finde selbst heraus, ob du {operations} musst."
    cage_some_hidden: Fehlt in einem Käfig aus mehreren Feldern das Zeichen, musst du es selbst herausfinden.
    cage_add: "Die Zahlen in jedem umrandeten *Käfig* müssen zusammengezählt die Zielzahl in seiner Ecke ergeben."
    cage_subtract: "In jedem umrandeten *Käfig* muss die größere Zahl minus die kleinere die Zielzahl in seiner Ecke ergeben."
    cage_multiply: "Die Zahlen in jedem umrandeten *Käfig* müssen miteinander multipliziert die Zielzahl in seiner Ecke ergeben."
    cage_divide: "In jedem umrandeten *Käfig* muss die größere Zahl geteilt durch die kleinere die Zielzahl in seiner Ecke ergeben."
    cage_pairs: "Ein Käfig mit {signs} hat zwei Felder. Beginne mit der größeren Zahl, egal in welchem Feld sie steht."
    cage_repeats: Eine Zahl darf sich in einem Käfig wiederholen, aber nicht in derselben Zeile oder Spalte.
    cage_single: In einen Käfig aus nur einem Feld kommt einfach seine Zielzahl.
    white_cells: Trage in jedes weiße Feld eine Zahl von 1 bis 9 ein.
    run_sum: "Jede *Folge* weißer Felder muss die vorgegebene Summe ergeben. Bei waagerechten Folgen steht die Summe links davon, bei senkrechten darüber."
    run_repeats: Innerhalb einer Folge darf sich keine Zahl wiederholen.
    unsolved: "Rätsel ({size})"
    solved: "Lösung ({size})"
    bands: Wie schwer?
    promise: Jedes Rätsel hat genau eine Lösung, und du musst nie raten.
    promise_with_search: Jedes Rätsel hat genau eine Lösung. Bei Rätseln mit † musst du etwas ausprobieren.
    brief:
      lines: "Trage {range} je einmal in jede Zeile und Spalte ein."
      lines_and_boxes: "Trage {range} je einmal in jede Zeile, jede Spalte und jeden umrandeten Block ein."
      lines_and_regions: "Trage {range} je einmal in jede Zeile, jede Spalte und jedes umrandete Gebiet ein."
      cage_shown: "Die Zahlen eines umrandeten Käfigs ergeben die Zielzahl mit dem angegebenen Zeichen: {operations}."
      cage_hidden: "Die Zahlen eines umrandeten Käfigs ergeben die Zielzahl mit {operations}; finde heraus, womit."
      cage_some_hidden: Fehlt das Zeichen, finde es selbst heraus.
      cage_add: Die Zahlen eines umrandeten Käfigs ergeben zusammengezählt die Zielzahl.
      cage_subtract: Im umrandeten Käfig ergibt die größere Zahl minus die kleinere die Zielzahl.
      cage_multiply: Die Zahlen eines umrandeten Käfigs ergeben multipliziert die Zielzahl.
      cage_divide: Im umrandeten Käfig ergibt die größere Zahl geteilt durch die kleinere die Zielzahl.
      cage_pairs: "Beginne bei {signs} mit der größeren Zahl."
      cage_repeats: Eine Zahl darf sich im Käfig wiederholen, aber nicht in einer Zeile oder Spalte.
      cage_single: Ein Käfig aus einem Feld enthält seine Zielzahl.
      white_cells: Trage 1 bis 9 in die weißen Felder ein.
      run_sum: Jede Folge ergibt die Summe links davon oder darüber.
      run_repeats: Keine Zahl wiederholt sich in einer Folge.
    numbers_listed: "Fülle das Gitter mit den Zahlen {list}. Jede kommt in jeder Zeile und jeder Spalte genau einmal vor."
    numbers_shown: "Fülle jedes Gitter mit den Zahlen, die darüber stehen. Jede kommt in jeder Zeile und jeder Spalte genau einmal vor."
    numbers_instead: "Stehen Zahlen über einem Gitter, nimm stattdessen diese."
    numbers_divide: "In einem {sign}-Käfig wird eine der beiden Zahlen durch die andere geteilt, aber nie durch 0."
    numbers_negative: "Eine negative Zielzahl steht in Klammern, etwa (−3)."
  worksheet:
    title: Rätselblatt
    name: Name
    class: Klasse
    date: Datum
    week: "Woche {issue}"
    others: "Die übrige Klasse"
  daily:
    title: Rätsel des Tages
    date_fields: EEEEdMMMMy
    solution_date_fields: EEEEdMMM
    solutions: "{count, plural, one {Lösung} other {Lösungen}} von {date}"
    proof: "{title}: Korrekturabzüge"
    previous_solutions: Letzte Lösungen
    byline: "von {author}"
    opens_on: "Diese Rätsel gibt es ab {date}."
    index_earlier: Frühere Tage
    index_late: "Die heutigen Rätsel sind noch nicht da. Dies sind die neuesten."
    index_empty: Die ersten Rätsel folgen noch.
  name:
    cells_in_row: "Zeile {line}, {count, plural, one {Spalte} other {Spalten}} {places}"
    cells_in_column: "Spalte {line}, {count, plural, one {Zeile} other {Zeilen}} {places}"
    and_also: "; "
    at_cell: "bei {cell}"
    row: "Zeile {number}"
    in_row: "in Zeile {number}"
    column: "Spalte {number}"
    in_column: "in Spalte {number}"
    rows: "{count, plural, one {Zeile} other {den Zeilen}} {numbers}"   # dative: always after "in"
    columns: "{count, plural, one {Spalte} other {den Spalten}} {numbers}"
    cage: "der Käfig {clue} {where}"
    in_cage: "im Käfig {clue} {where}"
    run_across: "die waagerechte Summe {sum} {where}"
    in_run_across: "in der waagerechten Summe {sum} {where}"
    run_down: "die senkrechte Summe {sum} {where}"
    in_run_down: "in der senkrechten Summe {sum} {where}"
    box: "der Block {place}"
    in_box: "im Block {place}"
    box_at: "der Block bei {cell}"
    in_box_at: "im Block bei {cell}"
    box_place:
      top_left: oben links
      top_centre: oben in der Mitte
      top_right: oben rechts
      middle_left: links in der Mitte
      middle_centre: im Zentrum
      middle_right: rechts in der Mitte
      bottom_left: unten links
      bottom_centre: unten in der Mitte
      bottom_right: unten rechts
    in_lines: "in {lines}"
    region: "das Gebiet bei {cell}"
    in_region: "im Gebiet bei {cell}"
    of_grid: "{part} des Gitters {place}"
    grid_place:
      top_left: "oben links"
      top_right: "oben rechts"
      middle_centre: "in der Mitte"
      bottom_left: "unten links"
      bottom_right: "unten rechts"
    sign: "das Zeichen bei {cells}"
    in_sign: "am Zeichen bei {cells}"
    block: "das 2×2-Quadrat ab {cell}"
    in_block: "im 2×2-Quadrat ab {cell}"
    neighbours: "die Nachbarfelder"
    seen_from:
      left: "{count, plural, one {# Haus} other {# Häuser}} von links"
      right: "{count, plural, one {# Haus} other {# Häuser}} von rechts"
      top: "{count, plural, one {# Haus} other {# Häuser}} von oben"
      bottom: "{count, plural, one {# Haus} other {# Häuser}} von unten"
  step:
    single_cage: "Das Feld in {cell} hat eine Vorgabe für sich allein, also steht dort die {digits}."
    last_cell: "{in_group} fehlt nur noch die {digits}, also gehört sie in {cell}."
    hidden_single: "{in_group} muss die {digits} in {cell} stehen: In jedem anderen leeren Feld dort käme sie einer anderen {digits} in die Quere."
    hidden_single_by_notes: "{in_group} ist die {digits} in allen leeren Feldern bis auf eines ausgeschlossen, also gehört sie in {cell}."
    hidden_single_in_line: "{in_group} passt die {digits} nur {in_place}: Überall sonst käme sie einer anderen {digits} in die Quere."
    hidden_single_by_notes_in_line: "{in_group} ist die {digits} überall ausgeschlossen, außer {in_place}."
    naked_single: "In {cell} muss die {digits} stehen, denn {witnesses} {count, plural, one {enthält} other {enthalten}} schon {lost}."
    naked_single_from_notes: "In {cell} könnte {could_be} stehen, aber {witnesses} {count, plural, one {enthält} other {enthalten}} schon {lost}. Also bleibt die {digits}."
    naked_single_noted: "Für {cell} bleibt nur die {digits}."
    last_in_clue: "{group} enthält schon {placed}, also steht in {last} die {digits}: {working}."
    last_in_clue_choice: "{group} enthält schon {placed}, also muss in {last} eine {options} stehen. Nur die {digits} passt dort noch: {working}."
    last_in_clue_open: "{group} enthält schon {placed}, also steht in {last} eine {options}."
    ways: "{group} kann nur {ways} sein."
    ways_left: "Mit den noch möglichen Zahlen kann {group} nur {ways} sein."
    ways_many: "{group} lässt sich noch auf {count} Arten bilden."
    ways_countless: "Überlege, was die Felder {in_group} mindestens und höchstens ergeben können."
    one_combination: "In jedem leeren Feld dort steht also eine {allowed}."
    combinations: "In keinem leeren Feld dort steht also eine {lost}."
    required_digit: "Die {digits} wird in jedem Fall gebraucht und passt nur in {cell}."
    fillings: "Verteilst du die Zahlen auf die Felder, bleibt übrig: {list}."
    cage_claim: "Wie du diese Felder auch füllst, {digit_count, plural, one {die {digits} ist} other {die Zahlen {digits} sind}} immer dabei, und zwar {in_other}."
    house_claim: "{in_group} liegen alle übrigen Plätze für die {digits} {in_other}, also steht {in_other} sonst nirgends eine {digits}."
    naked_subset: "{in_group} können die Felder in {cells} nur {digits} enthalten, also sind diese Zahlen damit vergeben."
    hidden_subset: "{in_group} passen die Zahlen {digits} nur in {cells}, also steht in diesen Feldern nichts anderes."
    line_total: "Die Zahlen in {lines} haben die Summe {whole}. Die anderen Käfige liefern {known}, also bleibt {remainder} {in_other}, und zwar für {cells}."
    line_product: "Die Zahlen in {lines} haben das Produkt {whole}. Die anderen Käfige liefern {known}, also bleibt {remainder} {in_other}, und zwar für {cells}."
    block_totals: "Nimm die leeren Felder in {block}. Ihren waagerechten Summen fehlen zusammen noch {across}, ihren senkrechten {down}."
    block_one: "Nur das Feld in {first} zählt zu einer der beiden Summen allein, also steht dort die {remainder}."
    block_pair: "Nur die Felder in {first} und in {second} zählen zu einer der beiden Summen allein, also ergeben sie zusammen {remainder}."
    block_difference: "Nur die Felder in {first} und in {second} zählen zu je einer Summe allein, also ist das erste minus das zweite {remainder}."
    fish: "In {base} kann die {digits} nur in {cover} stehen. Damit ist die {digits} in {cover} vergeben."
    xy_wing: "In {cell} steht {first} oder {second}. Bei einer {first} gehört die {digits} in {first_wing}; bei einer {second} gehört sie in {second_wing}. In einem dieser beiden Felder steht also die {digits}."
    chain_start: "Angenommen, in {cell} stünde die {digits}."
    link_last_digit: "Dann bliebe für {cell} nur die {digits}."
    link_last_place: "{in_group} müsste die {digits} dann in {cell} stehen."
    link_arithmetic: "Dann bräuchte {group} die {digits} in {cell}."
    chain_same_cell: "Aber mit diesem Feld haben wir begonnen, also steht dort keine {digits}."
    chain_twice: "Dann stünde die {digits} zweimal {in_group}, also steht in {cell} keine {digits}."
    search: "Für {cell} gibt es keine kurze Begründung; möglich wäre {options}. Ausprobieren zeigt, dass nur die {digits} zu einer Lösung führt."
    singles: "Leicht zu sehen sind nun: {list}."
    rules_out: "Streiche also {list}."
    digits_at: "{digits} in {cells}"
    house_sum: "{in_area} haben die Zahlen {area_count, plural, one {} other {zusammen }}die Summe {area_sum}."
    leftovers: "Die Felder {in_area} enthalten dasselbe wie {area_count, plural, one {das Gebiet, das größtenteils dort liegt} other {die # Gebiete, die größtenteils dort liegen}}. Also müssen die Reste übereinstimmen: {inside} auf der einen Seite und {outside} auf der anderen."
    hidden_house: "{in_area} ist Platz für {area_count} vollständige Sätze, und alle bis auf einen liegen {in_houses}. Also bilden auch die übrigen Felder dort einen vollständigen Satz."
    must_go: "Die {digits} muss dann in {cell} stehen."
    common_peer: "{in_group} passt die {digits} nur in {cells}. In einem Feld, das sie alle sieht, steht also keine {digits}."
    house_sum_left: "Für die leeren Felder dort fehlt noch {need}."
    innies: "Die Käfige, deren leere Felder alle dort liegen, brauchen {known}, also bleibt {remainder} für {cells}."
    outies: "Die Käfige, die diese Felder bedecken, brauchen {known}, also bleibt {remainder} für das, was herausragt: {cells}."
    sign: "Nach dem Zeichen ist die Zahl in {smaller} kleiner als die in {larger}."
    sign_at_most: "Die größere ist {choices, plural, one {} other {höchstens }}{bound}."
    sign_at_least: "Die kleinere ist {choices, plural, one {} other {mindestens }}{bound}."
    two_signs_above: "Die Zahl in {cell} ist größer als die beiden in {both}, und das sind zwei verschiedene aus {options}."
    two_signs_below: "Die Zahl in {cell} ist kleiner als die beiden in {both}, und das sind zwei verschiedene aus {options}."
    view_of_one: "{in_group} siehst du nur {seen}, also steht das höchste vorn: In {cell} steht die {digits}."
    view_of_all: "{in_group} siehst du alle {seen}, also steigen sie der Reihe nach an: In {cell} steht die {digits}."
    facing_views: "{in_group} zählen die Randzahlen {near} und {far} jedes Haus, und das höchste doppelt. Das höchste ist also Haus Nummer {near}: In {cell} steht die {digits}."
    view_distance: "{in_group} musst du {seen} sehen, also können hohe nicht nahe an diesem Ende stehen."
    skylines: "{in_group} musst du {seen} sehen. Probierst du die noch möglichen Reihenfolgen durch, bleibt {list}."
  hint:
    lead: Jede Hilfe gilt der schwersten Stelle ihres Rätsels. Lies immer nur eine Stufe. Zeilen werden von oben gezählt, Spalten von links.
    lead_with_border: Jede Hilfe gilt der schwersten Stelle ihres Rätsels. Lies immer nur eine Stufe. Zeilen werden von oben gezählt und Spalten von links, ohne den Rand mit den Summen.
    stage_where: "Zuerst: die Stelle"
    stage_idea: "Dann: die Idee"
    stage_digit: "Zuletzt: eine Zahl"
    near_the_start: "Gleich am Anfang."
    how_far: "Nach etwa {count} von {total} Zahlen."
    look_at_group: "Suche {in_group}."
    look_in_area: "Suche {in_area}."
    look_at_cell: "Sieh dir {cell} an."
    pencil_marks: "Notiere {list}."
    leaves: "Es bleibt {list}."
    one_place: "Die {digits} hat dann {in_group} nur noch einen Platz."
    one_left: "In einem Feld bleibt dann nur eine Zahl."
    fill_first: "Fülle zuerst {cells}."
    then_look: "Mach dann {in_group} weiter."
    digit: "In {cell} steht die {digits}."
    idea:
      single_cage: Ein Feld mit eigener Vorgabe kannst du sofort ausfüllen.
      last_cell: "Welche Zahl fehlt {in_group}?"
      hidden_single: "Wo kann die {digits} {in_group} stehen?"
      naked_single: "Gehe die Zahlen durch, die nicht in {cell} passen. Eine bleibt übrig."
      last_in_clue: "Was gehört in das letzte leere Feld {in_group}?"
      one_combination: "{group} lässt sich nur mit einer einzigen Zahlenkombination bilden."
      combinations: "Notiere, wie sich {group} bilden lässt. Welche Zahlen kommen nie vor?"
      required_digit: "{group} braucht in jedem Fall die {digits}. Wo kann diese Zahl stehen?"
      fillings: "Notiere, wie sich {group} bilden lässt, und prüfe jede Möglichkeit Feld für Feld."
      cage_claim: "Wie {group} auch gefüllt wird, {digit_count, plural, one {die {digits} ist} other {die Zahlen {digits} sind}} immer dabei, und zwar {in_other}."
      house_claim: "{in_group} muss die {digits} {in_other} liegen. Was schließt das aus?"
      naked_subset: "{in_group} teilen sich {digit_count} Felder die Zahlen {digits}."
      hidden_subset: "{in_group} passen die Zahlen {digits} nur in {digit_count} Felder."
      line_total: "Jede volle Zeile oder Spalte hat dieselbe Summe. Was bleibt für die Felder {in_other}?"
      line_product: "Jede volle Zeile oder Spalte hat dasselbe Produkt. Was bleibt für die Felder {in_other}?"
      block_sum: "Die Felder neben {cell} sind fast abgeschlossen. Addiere ihre waagerechten und dann ihre senkrechten Summen. Woraus besteht der Unterschied?"
      fish: "Markiere, wo die {digits} {in_group} stehen kann, und suche parallele Linien mit denselben Plätzen."
      xy_wing: "Probiere beide Zahlen in {cell}. Jede erzwingt die {digits} in einem damit verbundenen Feld."
      chain: "Nimm an, in {cell} stünde die {digits}, und verfolge, was daraus folgt."
      search: "Probiere jede Zahl in {cell}, bis alle außer einer zum Widerspruch führen."
      house_sum: "{in_area} haben die Zahlen {area_count, plural, one {} other {zusammen }}die Summe {area_sum}. Zähle die Käfige dort zusammen. Was fehlt, oder was ist zu viel?"
      leftovers: "Die Felder {in_area} enthalten dasselbe wie {area_count, plural, one {das Gebiet, das größtenteils dort liegt} other {die # Gebiete, die größtenteils dort liegen}}. Vergleiche die Reste auf beiden Seiten."
      hidden_house: "{in_area} ist Platz für {area_count} vollständige Sätze, und alle bis auf einen liegen {in_houses}. Was heißt das für die übrigen Felder?"
      common_peer: "Markiere, wo die {digits} {in_group} stehen kann. Welches andere Feld sieht all diese Plätze?"
      sign: "Wie niedrig und wie hoch können die beiden Zahlen {in_group} sein?"
      two_signs: "Die Zahl in {cell} ist größer als beide Nachbarn in einer Reihe, oder kleiner als beide, und diese zwei müssen verschieden sein."
      view_extreme: "Was sagt eine 1 oder die höchstmögliche Randzahl {in_group}?"
      facing_views: "Zähle die beiden Randzahlen {in_group} zusammen. Wo steht das höchste Haus?"
      view_distance: "Wie nah an der Randzahl können die hohen Häuser {in_group} stehen?"
      skylines: "Probiere die Reihenfolgen durch, die {in_group} noch möglich sind. Welche passen zu den Randzahlen?"
    pencil_clues: "Notiere, was jede Vorgabe dort in ihren eigenen Feldern zulässt."
  example:
    lead: Achte auf die unterlegten Felder. Kleine Zahlen sind Bleistiftnotizen.
    lead_with_border: Achte auf die unterlegten Felder. Kleine Zahlen sind Bleistiftnotizen. Zeilen und Spalten werden ohne den Rand mit den Summen gezählt.
    lead_darker: "Achte auf die dunkelsten Felder."
    lead_without_notes: "Achte auf die unterlegten Felder."
    lines: "Zeilen gehen quer, Spalten von oben nach unten. Die Nummern stehen am Rand."
  tips:
    heading: Tipps
    single: Fülle zuerst die Käfige aus, die nur ein Feld haben.
    add: "Für sehr kleine und sehr große Summen gibt es wenige Möglichkeiten: 3 in zwei Feldern ist immer 1 und 2."
    subtract: Die größte Differenz braucht die kleinste und die größte Zahl.
    multiply: Überlege, welche Zahlen in einem Produkt stecken. Eine 3 passt nur zu einem Vielfachen von 3.
    divide: Nur wenige Paare lassen sich ohne Rest teilen, und viele davon enthalten eine 1.
    one_number: Nimm dir eine Zahl nach der anderen vor und prüfe, wo sie in jedem Block stehen kann.
    full_lines: Sieh dir die Zeilen und Spalten an, die fast voll sind.
    extreme_sums: "Merke dir die eindeutigen Summen: In zwei Feldern ist 3 immer 1 und 2, und 17 ist immer 8 und 9."
    crossings: Wo sich zwei Folgen kreuzen, muss die Zahl zu beiden passen.
  mistakes:
    heading: Häufige Fehler
    repeats: Vergessen, dass ein Käfig mit Knick eine Zahl doppelt enthalten darf.
    order: Annehmen, dass die größere Zahl vorn steht. Sie kann in jedem der beiden Felder stehen.
    lines: Einen Käfig richtig füllen, dabei aber eine Zahl in einer Zeile oder Spalte wiederholen.
    boxes: Zeile und Spalte prüfen, aber nicht den Block.
    run_repeats: "Eine Zahl in einer Folge doppelt verwenden: 4 in zwei Feldern ist nie 2 und 2."
    guessing: Eine Zahl eintragen, die dort stehen *könnte*. Warte, bis sie dort stehen *muss*.
  tables:
    lead: Jeder Eintrag nennt eine Zielzahl und die Kombinationen, die sie ergeben, in beliebiger Reihenfolge.
    lead_bent: Eine kursive Kombination wiederholt eine Zahl und braucht daher einen Käfig mit Knick.
    add: "Summen in {count} Feldern"
    subtract: "Differenzen in {count} Feldern"
    multiply: "Produkte in {count} Feldern"
    divide: "Quotienten in {count} Feldern"
  play:
    choose: "Rätsel wählen"
    numbers: "Zahlen"
    notes: "Notizen"
    clear: "Löschen"
    undo: "Zurück"
    redo: "Vor"
    reset: "Neustart"
    hint: "Tipp"
    check: "Prüfen"
    cage: "Käfig"
    run: "Summe"
    box: "Block"
    next: "Weiter"
    timer: "Uhr"
    show_clashes: "Konflikte markieren"
    keys: "Tasten: Pfeile bewegen, eine Zahl trägt ein, Entf löscht. {list}."
    empty: "leer"
    reading: "{group}: {cells}."
    wrong: "Die {digits} in {cell} ist falsch."
    all_right: "Bisher stimmen alle Zahlen."
    completes: "{group} hat noch ein leeres Feld. Nur die {digits} in {cell} ergibt das Ziel ohne Wiederholung."
    only_digit: "{cell} muss {digits} sein: Jede andere Zahl steht schon in einem der markierten Felder."
    press_again: "Noch einmal „Tipp“ trägt es ein."
    not_yet: "Das Gitter ist voll, aber etwas stimmt noch nicht."
    solved: "Gelöst!"
    solved_in: "Gelöst in {time}!"
    needs_script: "Diese Rätsel brauchen JavaScript."
    region: "Gebiet"
    two_figures: "Tippe ab 10 beide Ziffern schnell hintereinander."
    less: "Zeichen"
    view: "Randzahlen"
    minus: "Tippe für eine negative Zahl zuerst -."
    press_to_note: "Noch einmal „Tipp“ notiert, was übrig bleibt."
    press_to_rub_out: "Noch einmal drücken leert das Feld."
    was_reset: "Das Gitter ist wieder leer. „Zurück“ holt alles zurück."
    lost_note: "In den Notizen in {cell} fehlt, was dort hingehört."
    not_saved: "Dieser Browser speichert deinen Stand nicht. Lass die Seite offen."
    no_such_puzzle: "In dieser Datei gibt es kein Rätsel {code}."
    no_such_sheet: "Kein Blatt hat hier den Code {code}. Schau noch einmal auf deins."
    sheet_whose: "Wem gehört das Blatt?"
    sheet_code: "Tippe den Code oben auf deinem Blatt ein."
    sheet_open: "Los"
    sheet_other: "Nicht du?"
    sheet_done: "Damit ist dein ganzes Blatt fertig."
    begun: "begonnen"
  own:
    belongs_to: "Dieses Buch gehört"
    certificate: "Urkunde"
    awarded_to: "Verliehen an"
    for_solving: "für das Lösen {count, plural, one {des Rätsels} other {aller # Rätsel}} in"
    signed: "Unterschrift"
    tracker: "Mein Fortschritt"
    tracker_lead: "Markiere jedes Rätsel, das du gelöst hast."
  symbols:
    rules.lines_and_boxes: "Fülle das Gitter mit den Figuren {range}. Jede kommt in jeder Zeile, jeder Spalte und jedem umrandeten Block genau einmal vor."
    rules.givens: "Einige Figuren sind vorgegeben. Rechnen musst du nicht."
    rules.brief.lines_and_boxes: "Trage {range} je einmal in jede Zeile, jede Spalte und jeden umrandeten Block ein."
    step.hidden_subset: "{in_group} passen die Figuren {digits} nur in {cells}, also steht in diesen Feldern nichts anderes."
    step.naked_subset: "{in_group} können die Felder in {cells} nur {digits} enthalten, also sind diese Figuren damit vergeben."
    hint.how_far: "Nach etwa {count} von {total} Figuren."
    hint.stage_digit: "Zuletzt: eine Figur"
    hint.one_left: "In einem Feld bleibt dann nur eine Figur."
    hint.idea.last_cell: "Welche Figur fehlt {in_group}?"
    hint.idea.naked_single: "Gehe die Figuren durch, die nicht in {cell} passen. Eine bleibt übrig."
    hint.idea.naked_subset: "{in_group} teilen sich {digit_count} Felder die Figuren {digits}."
    hint.idea.hidden_subset: "{in_group} passen die Figuren {digits} nur in {digit_count} Felder."
    hint.idea.xy_wing: "Probiere beide Figuren in {cell}. Jede erzwingt die {digits} in einem damit verbundenen Feld."
    hint.idea.search: "Probiere jede Figur in {cell}, bis alle außer einer zum Widerspruch führen."
    tips.one_number: "Nimm dir eine Figur nach der anderen vor und prüfe, wo sie in jedem Block stehen kann."
    mistakes.guessing: "Eine Figur eintragen, die dort stehen *könnte*. Warte, bis sie dort stehen *muss*."
    example.lead: "Achte auf die unterlegten Felder. Kleine Figuren sind Bleistiftnotizen."
    play.all_right: "Bisher stimmen alle Figuren."
    play.only_digit: "{cell} muss {digits} sein: Jede andere Figur steht schon in einem der markierten Felder."
    rules.lines_and_regions: "Fülle das Gitter mit den Figuren {range}. Jede kommt in jeder Zeile, jeder Spalte und jedem umrandeten Gebiet genau einmal vor."
    rules.brief.lines_and_regions: "Trage {range} je einmal in jede Zeile, jede Spalte und jedes umrandete Gebiet ein."
