# Dutch, machine-translated from en.yaml, which explains the keys.
locale: nl
phrases:
  quote: {open: "‘", close: "’"}
  calcudoku:
    name: Calcudoku
  sudoku:
    name: Sudoku
  kakuro:
    name: Kakuro
  killer:
    name: "Killersudoku"
    rule: "De cijfers in elke gestippelde *kooi* moeten opgeteld het kleine getal in de hoek geven. Binnen een kooi mag elk cijfer maar één keer voorkomen."
    brief: "Elke gestippelde kooi heeft het kleine getal als som, zonder herhaling."
    tip: "Elke rij, elke kolom en elk blok heeft dezelfde som: 45 bij 9×9. Tel de kooien erin op om een vakje te vinden dat overblijft of uitsteekt."
    mistake: "Een cijfer dubbel gebruiken in een kooi die afbuigt naar een ander blok."
  jigsaw:
    name: "Vormsudoku"
    tip: "Vergelijk de bovenste rijen met de vormen die ze bijna vullen. In de vakjes die uitsteken staat hetzelfde als in de vakjes die ontbreken."
    mistake: "Een vorm uit het oog verliezen waar hij de hoek om gaat."
  sudoku_x:
    name: "X-sudoku"
    rule: "Hetzelfde geldt voor elk van de twee gekleurde *diagonalen*."
    brief: "Dat geldt ook voor beide gekleurde diagonalen."
    tip: "Leveren de rijen en blokken niets op, kijk dan langs de diagonalen."
    mistake: "De diagonalen vergeten. Zonder die is er meer dan één oplossing."
    falling:
      name: "de diagonaal vanaf linksboven"
      in_name: "op de diagonaal vanaf linksboven"
    rising:
      name: "de diagonaal vanaf rechtsboven"
      in_name: "op de diagonaal vanaf rechtsboven"
  samurai:
    name: "Samoeraisudoku"
    rule: "De puzzel bestaat uit meerdere van zulke diagrammen, die elkaar *overlappen*. Een gedeeld blok telt in allebei mee, en brengt wat je vindt van het ene naar het andere."
    brief: "Dat geldt voor elk van de overlappende diagrammen."
    tip: "Levert een diagram niets meer op, ga dan verder in het diagram ernaast en kom terug via het gedeelde blok."
    mistake: "Een rij of kolom doorlezen tot voorbij de rand van het eigen diagram."
  hyper:
    name: "Hypersudoku"
    rule: "Hetzelfde geldt voor elk gekleurd *venster*."
    brief: "Dat geldt ook voor elk gekleurd venster."
    tip: "In drie rijen die door twee vensters lopen, vormen ook de negen witte vakjes een volledige set. Hetzelfde geldt voor kolommen."
    mistake: "De vensters vergeten. Zonder die is er meer dan één oplossing."
    only:
      name: "het venster"
      in_name: "in het venster"
    top_left:
      name: "het venster linksboven"
      in_name: "in het venster linksboven"
    top_right:
      name: "het venster rechtsboven"
      in_name: "in het venster rechtsboven"
    bottom_left:
      name: "het venster linksonder"
      in_name: "in het venster linksonder"
    bottom_right:
      name: "het venster rechtsonder"
      in_name: "in het venster rechtsonder"
  futoshiki:
    name: "Futoshiki"
    rule: "Een *teken* tussen twee vakjes wijst met de punt naar het kleinste cijfer."
    brief: "Elk teken wijst naar het kleinste cijfer."
    tip: "De 1 staat nooit aan de open kant van een teken, en het hoogste cijfer nooit aan de punt."
    mistake: "Aannemen dat de cijfers naast een teken maar 1 verschillen."
  skyscrapers:
    name: "Wolkenkrabbers"
    rule: "Elk cijfer is de hoogte van een toren. Een *cijfer aan de rand* telt de torens die je van daaruit ziet; een toren verbergt alle lagere erachter."
    rule_too: "In de rij 1 3 4 2 zie je van links drie torens (1, 3 en 4) en van rechts twee (2 en 4)."
    brief: "Het zijn de hoogtes van torens. Een randcijfer telt de torens die je van daaruit ziet; hoge verbergen lagere."
    tip: "Plaats eerst de hoogste torens. Er staat er een naast elke 1 aan de rand, en ver van elk hoog randcijfer."
    mistake: "Een randcijfer voor een hoogte aanzien. Het is een aantal."
  suguru:
    name: "Suguru"
    rule: "Vul elke omlijnde *vorm* met de cijfers van 1 tot en met haar grootte. Een vorm van drie vakjes bevat 1, 2 en 3."
    rule_too: "Gelijke cijfers raken elkaar nooit, ook niet met een hoek."
    brief: "Elke omlijnde vorm bevat 1 tot en met haar grootte. Gelijke cijfers raken elkaar nooit, ook niet schuin."
    tip: "Begin met de kleinste vormen. Een vakje dat alle plekken voor een cijfer in een vorm raakt, kan dat cijfer niet zijn."
    mistake: "Het als een sudoku behandelen. Een cijfer mag best vaker in een rij of kolom staan."
  word_search:
    name: "Woordzoeker"
    rule: "Zoek elk woord van de lijst in het diagram en omcirkel het."
    rule_clues: "Bedenk het woord bij elke *omschrijving* en omcirkel het in het diagram. Het getal is het aantal letters."
    rule_some_clues: "Heeft een lijst *omschrijvingen*, bedenk dan eerst de woorden. Het getal is het aantal letters."
    ways.kids: "De woorden staan horizontaal of verticaal."
    ways.easy: "De woorden kunnen horizontaal, verticaal of schuin omlaag staan."
    ways.medium: "De woorden kunnen horizontaal, verticaal of schuin staan en elkaar kruisen."
    ways.hard: "De woorden kunnen in elke richting staan, ook achterstevoren, en elkaar kruisen."
    rule_spaces: "Elk woord staat er één keer in, in een rechte lijn en zonder spaties of leestekens."
    rule_secret: "Schrijf daarna de eerste letters die overblijven rij voor rij op de streepjes. Ze vormen een *geheime boodschap*."
    rule_some_secret: "Staan er streepjes onder de lijst, dan vormen de eerste overgebleven letters een *geheime boodschap*."
    secret: "Geheime boodschap"
    example_words: "maan, zon, wolk, wind"
    lead: "Zoek de eerste letter van een woord en kijk dan naar de letters eromheen."
    tip: "Begin met de langste woorden. Die passen op de minste plekken."
    tip_too: "Zeldzame en dubbele letters vallen het meest op."
    mistake: "Een woord omcirkelen voor je de laatste letter hebt gecontroleerd."
    step: "{word} begint in {cell} en loopt {way}."
    step_secret: "De eerste overgebleven letters vormen {secret}."
    hint.lead: "Elke hint gaat over het woord dat het moeilijkst te vinden is. Lees één stap tegelijk. Rijen tel je van boven, kolommen van links."
    hint.where: "{word} begint {part}."
    hint.idea: "{word} loopt {way}."
    hint.answer: "{word} begint in {cell}."
    band.kids_means: "Horizontaal en verticaal."
    band.easy_means: "Ook schuin omlaag."
    band.medium_means: "Ook schuin omhoog en omlaag, en ze kruisen elkaar."
    band.hard_means: "In alle acht richtingen, ook achterstevoren."
    band.expert_means: "Meestal achterstevoren of schuin, tussen dwaalsporen."
    rules.promise: "Elk woord staat precies één keer in het diagram."
  maze:
    name: "Doolhof"
    rule: "Trek een lijn van de ingang bovenaan naar de uitgang. Ga nooit door een muur."
    rule_round: "Trek een lijn van de ingang bovenaan naar het midden. Ga nooit door een muur."
    rule_some_round: "Een doolhof van ringen eindigt in het midden."
    rule_one_way: "Er is maar één goede weg. Alle andere lopen dood."
    lead: "Volg bij elke splitsing de gangen eerst met je ogen voor je tekent."
    tip: "Zet een stipje bij elke doodlopende gang, zodat je die niet opnieuw probeert."
    tip_too: "Kom je er niet uit, werk dan vanaf het einde terug tot de lijnen elkaar raken."
    mistake: "Een gang die op het einde af gaat, kan doodlopen. De goede draait er vaak van weg."
    step: "Ga bij de splitsing in {cell} {way}."
    last_step: "Volg de gang tot het einde."
    in_ring: "ring {ring} van buiten, op ongeveer {hour} uur,"
    hint.lead: "Lees één stap tegelijk. Rijen tel je van boven, kolommen van links."
    hint.where: "Halverwege ligt de route {part}."
    hint.answer: "Halverwege gaat de route in {cell} {way}."
    band.kids_means: "Een korte route en korte doodlopende gangen."
    band.easy_means: "Een paar afslagen misleiden je."
    band.medium_means: "De route slingert en de dwaalwegen zijn langer."
    band.hard_means: "Een lange route met veel verleidelijke dwaalwegen."
    band.expert_means: "De langste routes en de diepste doodlopende gangen."
    rules.promise: "Elk doolhof heeft precies één route."
  mixed:
    band.kids_means: "Om te beginnen."
    band.easy_means: "Vraagt hier en daar wat beter kijken."
    band.medium_means: "Vraagt wat denkwerk."
    band.hard_means: "Vraagt geduld en een scherp oog."
    band.expert_means: "Een uitdaging voor geoefende puzzelaars."
    stage_answer: "Tot slot: een deel van de oplossing"
  way:
    right: "naar rechts"
    down_right: "naar rechtsonder"
    down: "naar beneden"
    down_left: "naar linksonder"
    left: "naar links"
    up_left: "naar linksboven"
    up: "naar boven"
    up_right: "naar rechtsboven"
  part:
    top_left: "linksboven"
    top: "middenboven"
    top_right: "rechtsboven"
    left: "links in het midden"
    middle: "rond het midden"
    right: "rechts in het midden"
    bottom_left: "linksonder"
    bottom: "middenonder"
    bottom_right: "rechtsonder"
  drag:
    words: "Te zoeken woorden"
    spell_keys: "Sleep van de eerste letter van een woord naar de laatste, of tik op beide. Toetsen: pijltjes verplaatsen, Enter markeert elk uiteinde. {list}."
    spell_start: "Sleep over een woord, of tik op de eerste en de laatste letter."
    now_last: "Kies nu de laatste letter van het woord."
    found: "Gevonden: {word}. Nog te vinden: {need}."
    not_listed: "{word} staat niet op de lijst."
    first_letter: "De eerste letter voor ‘{word}’ staat in {cell}."
    secret: "De geheime boodschap: {word}"
    walk_keys: "Sleep door de gangen, of tik op een plek vlakbij. Toetsen: pijltjes lopen, Backspace gaat terug. Past een pijl bij twee gangen, dan neemt Shift de andere. {list}."
    walk_start: "Sleep de stip door de gangen."
    ways_on: "Van hier kun je {list}."
    dead_end: "Dit loopt dood."
    on_route: "De route gaat door de cirkel."
    off_route: "Je bent verkeerd afgeslagen. De route gaat door de cirkel."
    press_to_go: "Druk nog eens op Hint om erheen te gaan."
  signs:
    add: "Plus"
    subtract: "Min"
    multiply: "Keer"
    divide: "Delen"
    less: "Kleiner dan"
    less_sum: "{smaller} is kleiner dan {larger}"
  slides:
    puzzle: "Puzzel {number}"
    step: "Stap {number} van {count}"
    answer: "De oplossing"
    check: "Heb jij hetzelfde?"
  child:
    operation.add: "plus ({sign})"
    operation.subtract: "min ({sign})"
    operation.multiply: "keer ({sign})"
    operation.divide: "gedeeld door ({sign})"
    rules.lines: "Schrijf {range} in elke rij en elke kolom. Geen getal mag daar twee keer staan."
    rules.brief.lines: "Schrijf {range} in elke rij en elke kolom. Geen getal mag daar twee keer staan."
    rules.lines_and_boxes: "Schrijf {range} in elke rij, elke kolom en elk blok met dikke lijnen. Geen getal mag daar twee keer staan."
    rules.brief.lines_and_boxes: "Schrijf {range} in elke rij, elke kolom en elk blok met dikke lijnen. Geen getal mag daar twee keer staan."
    rules.lines_and_regions: "Schrijf {range} in elke rij, elke kolom en elk *gebied* met dikke lijnen. Geen getal mag daar twee keer staan."
    rules.brief.lines_and_regions: "Schrijf {range} in elke rij, elke kolom en elk *gebied* met dikke lijnen. Geen getal mag daar twee keer staan."
    rules.numbers_listed: "Schrijf {list} in elke rij en elke kolom. Geen getal mag daar twee keer staan."
    rules.numbers_shown: "Boven de puzzel staan getallen. Schrijf ze in elke rij en elke kolom. Geen getal mag daar twee keer staan."
    rules.givens: "Een paar getallen staan er al. Je hoeft niet te rekenen."
    rules.cage_shown: "Vakjes binnen één dikke lijn zijn een *kooi*. De getallen erin moeten samen het getal in de hoek maken. Het teken zegt hoe{pictured, select, yes {} other {: {operations}}}."
    rules.brief.cage_shown: "Vakjes binnen één dikke lijn zijn een *kooi*. De getallen erin moeten samen het getal in de hoek maken. Het teken zegt hoe{pictured, select, yes {} other {: {operations}}}."
    rules.cage_hidden: "Vakjes binnen één dikke lijn zijn een *kooi*. De getallen erin moeten samen het getal in de hoek maken. Zoek uit hoe: {operations}."
    rules.brief.cage_hidden: "Vakjes binnen één dikke lijn zijn een *kooi*. De getallen erin moeten samen het getal in de hoek maken. Zoek uit hoe: {operations}."
    rules.cage_add: "Vakjes binnen één dikke lijn zijn een *kooi*. Tel de getallen erin op. Dat moet het getal in de hoek zijn."
    rules.brief.cage_add: "Vakjes binnen één dikke lijn zijn een *kooi*. Tel de getallen erin op. Dat moet het getal in de hoek zijn."
    rules.cage_subtract: "Vakjes binnen één dikke lijn zijn een *kooi*. In elke kooi haal je het kleinste getal van het grootste af. Dat moet het getal in de hoek zijn."
    rules.brief.cage_subtract: "Vakjes binnen één dikke lijn zijn een *kooi*. In elke kooi haal je het kleinste getal van het grootste af. Dat moet het getal in de hoek zijn."
    rules.cage_divide: "Vakjes binnen één dikke lijn zijn een *kooi*. In elke kooi deel je het grootste getal door het kleinste. Dat moet het getal in de hoek zijn."
    rules.brief.cage_divide: "Vakjes binnen één dikke lijn zijn een *kooi*. In elke kooi deel je het grootste getal door het kleinste. Dat moet het getal in de hoek zijn."
    rules.cage_multiply: "Vakjes binnen één dikke lijn zijn een *kooi*. Doe de getallen erin keer elkaar. Dat moet het getal in de hoek zijn."
    rules.brief.cage_multiply: "Vakjes binnen één dikke lijn zijn een *kooi*. Doe de getallen erin keer elkaar. Dat moet het getal in de hoek zijn."
    rules.cage_pairs: "Bij {signs} {which, select, subtract {haal je het kleinste getal van het grootste af} divide {deel je het grootste getal door het kleinste} other {begin je met het grootste getal}}."
    rules.brief.cage_pairs: "Bij {signs} {which, select, subtract {haal je het kleinste getal van het grootste af} divide {deel je het grootste getal door het kleinste} other {begin je met het grootste getal}}."
    rules.cage_repeats: "In een kooi met een bocht mag een getal twee keer staan, maar niet in dezelfde rij of kolom."
    rules.brief.cage_repeats: "In een kooi met een bocht mag een getal twee keer staan, maar niet in dezelfde rij of kolom."
    rules.cage_single: "Is een kooi maar één vakje? Schrijf dan het getal over."
    rules.brief.cage_single: "Is een kooi maar één vakje? Schrijf dan het getal over."
    rules.run_sum: "Witte vakjes op een rij zijn een *reeks*. Samen zijn ze het getal links ervan of erboven."
    rules.brief.run_sum: "Witte vakjes op een rij zijn een *reeks*. Samen zijn ze het getal links ervan of erboven."
    rules.run_repeats: "Gebruik een getal nooit twee keer in één reeks."
    rules.brief.run_repeats: "Gebruik een getal nooit twee keer in één reeks."
    killer.brief: "Vakjes binnen één stippellijn zijn een *kooi*. Samen zijn ze het getal in de hoek. Gebruik een getal nooit twee keer in een kooi."
    killer.rule: "Vakjes binnen één stippellijn zijn een *kooi*. Samen zijn ze het getal in de hoek. Gebruik een getal nooit twee keer in een kooi."
    skyscrapers.brief: "Elk getal is een toren van die hoogte. Een getal buiten de puzzel zegt hoeveel torens je daar ziet. Hoge torens verbergen lage."
    suguru.brief: "Vakjes binnen één dikke lijn zijn een *gebied*. In een gebied van 3 vakjes komen 1, 2 en 3, enzovoort. Dezelfde getallen mogen elkaar nooit raken, ook niet met een hoekje."
    step.single_cage: "De kooi in {cell} is maar één vakje. Schrijf het getal over: {digits}."
    step.last_cell: "{in_group} mist alleen de {digits} nog. Schrijf die in {cell}."
    step.hidden_single: "Waar past de {digits} {in_group}? Alleen in {cell}. Ergens anders botst hij met een andere {digits}."
    step.hidden_single_in_line: "Waar past de {digits} {in_group}? Alleen {in_place}. Ergens anders botst hij met een andere {digits}."
    step.naked_single: "{witnesses} {count, plural, one {heeft} other {hebben}} al {lost}. Dus in {cell} komt een {digits}."
    step.last_in_clue: "{group} heeft al {placed}. Wat moet erbij? {working}. Schrijf dus {digits} in {last}."
    step.ways_left: "Met de getallen die nog passen kan {group} alleen {ways} zijn."
    step.one_combination: "In elk leeg vakje daar komt dus {allowed}. Schrijf dat heel klein op."
    example.lead: "Kijk naar de gekleurde vakjes. Piepkleine getallen laten zien wat er zou kunnen staan."
    tips.single: "Begin met de kooien van één vakje."
    tips.add: "Zoek kleine uitkomsten. Twee vakjes die samen 3 zijn, zijn altijd 1 en 2."
    tips.subtract: "Vraag je bij min af hoe ver de twee getallen uit elkaar liggen."
    tips.multiply: "Zeg je tafels op. Welke twee getallen maken het getal in de hoek?"
    tips.divide: "Bij delen mag er niets overblijven."
    mistakes.heading: "Let op"
    mistakes.repeats: "In een kooi met een bocht mag een getal twee keer staan, maar niet in dezelfde rij of kolom."
    mistakes.order: "Het grootste getal kan in allebei de vakjes staan."
    mistakes.lines: "Klopt je som? Kijk ook de rij en de kolom na."
    mistakes.boxes: "Kijk niet alleen de rij en de kolom na, maar ook het blok."
    mistakes.run_repeats: "Twee vakjes die samen 4 zijn, zijn nooit 2 en 2."
    mistakes.guessing: "Gok niet. Wacht tot je het *zeker* weet."
    tables.lead: "Zoek het getal uit de hoek van je kooi. Ernaast staan alle manieren om het te maken."
    tables.add: "Plus met {count} getallen"
    tables.subtract: "Min"
    tables.multiply: "Keer met {count} getallen"
    tables.divide: "Delen"
    hint.idea.single_cage: "Een kooi van één vakje verklapt zijn getal."
    hint.idea.naked_single: "Welke getallen passen niet in {cell}? Er blijft er één over."
    hint.idea.one_combination: "{group} kan maar op één manier. Welke?"
    step.hidden_single_by_notes: "Waar past de {digits} {in_group}? Kijk ook naar de piepkleine getallen. Hij past alleen in {cell}."
    step.hidden_single_by_notes_in_line: "Waar past de {digits} {in_group}? Kijk ook naar de piepkleine getallen. Hij past alleen {in_place}."
  band:
    kids: Junior
    easy: Makkelijk
    medium: Gemiddeld
    hard: Moeilijk
    expert: Expert
    range: "{from} tot {to}"
    kids_means: De ene eenvoudige stap leidt tot de volgende.
    easy_means: Hier en daar moet je wat beter kijken.
    medium_means: Het loont om met potlood te noteren wat er kan.
    hard_means: Je hebt meerdere aanwijzingen tegelijk nodig.
    expert_means: Vraagt om langere redeneringen.
  title:
    book: Puzzels
    issue: "Nr. {issue}"
  heading:
    contents: Inhoud
    introduction: Inleiding
    rules: Spelregels
    answers: Oplossingen
    section_answers: "{section}: oplossingen"
    closing: Nawoord
    notes: Notities
    worked_example: Stap voor stap
    hints: Hints
    tables: Combinaties
  imprint:
    copyright: "© {holder}"
    publisher: "Uitgegeven door {publisher}"
    checked: Elke puzzel in dit boek heeft precies één oplossing en is met logica alleen op te lossen.
    checked_with_search: Elke puzzel in dit boek heeft precies één oplossing.
  cover:
    count: "{count, plural, one {# puzzel} other {# puzzels}}"
    lowest_band: "Beginner"
    large_print: "Grote letter"
  opener:
    part: "Deel {number}"
  contents:
    puzzles: "{count, plural, one {Puzzel {first}} other {Puzzels {first}–{last}}}"
  puzzle:
    answer: "Oplossing p. {page}"
    answer_in_key: "Antwoord p. {page}"
    time: "Tijd"
  answers:
    page: "p. {page}"
  operation:
    add: "optellen ({sign})"
    subtract: "aftrekken ({sign})"
    multiply: "vermenigvuldigen ({sign})"
    divide: "delen ({sign})"
  rules:
    range: "1 tot en met {top}"
    range_for_size: "1 tot en met {top} bij {top}×{top}"
    range_any: "1 tot en met de grootte van het diagram (1 tot en met {top} bij {top}×{top})"
    lines: "Vul het diagram met de cijfers {range}. Elk cijfer komt één keer voor in elke rij en elke kolom."
    lines_and_boxes: "Vul het diagram met de cijfers {range}. Elk cijfer komt één keer voor in elke rij, elke kolom en elk omlijnd blok."
    lines_and_regions: "Vul het diagram met de cijfers {range}. Elk cijfer komt één keer voor in elke rij, elke kolom en elke omlijnde vorm."
    letters_and_boxes: "Vul elk diagram met de letters die eronder staan. Elke letter komt één keer voor in elke rij, elke kolom en elk omlijnd blok."
    letters_and_regions: "Vul elk diagram met de letters die eronder staan. Elke letter komt één keer voor in elke rij, elke kolom en elke omlijnde vorm."
    givens: Enkele cijfers zijn al ingevuld. Je hoeft niet te rekenen.
    cage_shown: "De cijfers in elke omlijnde *kooi* moeten samen de uitkomst in de hoek geven. Het teken zegt of je moet {operations}."
    cage_hidden: "De cijfers in elke omlijnde *kooi* moeten samen de uitkomst in de hoek geven. Zoek zelf uit of je moet {operations}."
    cage_some_hidden: Staat er geen teken in een kooi van meerdere vakjes, zoek dan zelf uit welk teken het is.
    cage_add: "De cijfers in elke omlijnde *kooi* moeten opgeteld de uitkomst in de hoek geven."
    cage_subtract: "In elke omlijnde *kooi* moet het grootste cijfer min het kleinste de uitkomst in de hoek geven."
    cage_multiply: "De cijfers in elke omlijnde *kooi* moeten met elkaar vermenigvuldigd de uitkomst in de hoek geven."
    cage_divide: "In elke omlijnde *kooi* moet het grootste cijfer gedeeld door het kleinste de uitkomst in de hoek geven."
    cage_pairs: "Een kooi met {signs} heeft twee vakjes. Begin met het grootste cijfer, in welk vakje het ook staat."
    cage_repeats: Een cijfer mag vaker in een kooi staan, maar niet in dezelfde rij of kolom.
    cage_single: In een kooi van één vakje vul je gewoon de uitkomst in.
    white_cells: Zet in elk wit vakje een cijfer van 1 tot en met 9.
    run_sum: "Elke *reeks* witte vakjes moet opgeteld de gegeven som opleveren. Die staat links van een horizontale reeks en boven een verticale."
    run_repeats: Binnen een reeks mag elk cijfer maar één keer voorkomen.
    unsolved: "Puzzel ({size})"
    solved: "Oplossing ({size})"
    bands: Hoe moeilijk?
    promise: Elke puzzel heeft precies één oplossing en je hoeft nooit te gokken.
    promise_with_search: Elke puzzel heeft precies één oplossing. Bij puzzels met een † moet je wat uitproberen.
    brief:
      lines: "Zet {range} één keer in elke rij en kolom."
      lines_and_boxes: "Zet {range} één keer in elke rij, elke kolom en elk omlijnd blok."
      lines_and_regions: "Zet {range} één keer in elke rij, elke kolom en elke omlijnde vorm."
      cage_shown: "De cijfers in een omlijnde kooi geven de uitkomst met het teken dat erbij staat: {operations}."
      cage_hidden: "De cijfers in een omlijnde kooi geven de uitkomst met {operations}; zoek uit met welk teken."
      cage_some_hidden: Staat er geen teken, zoek het dan zelf uit.
      cage_add: De cijfers in een omlijnde kooi geven opgeteld de uitkomst.
      cage_subtract: In een omlijnde kooi geeft het grootste cijfer min het kleinste de uitkomst.
      cage_multiply: De cijfers in een omlijnde kooi geven vermenigvuldigd de uitkomst.
      cage_divide: In een omlijnde kooi geeft het grootste cijfer gedeeld door het kleinste de uitkomst.
      cage_pairs: "Begin bij {signs} met het grootste cijfer."
      cage_repeats: Een cijfer mag vaker in een kooi staan, maar niet in een rij of kolom.
      cage_single: In een kooi van één vakje komt de uitkomst zelf.
      white_cells: Zet 1 tot en met 9 in de witte vakjes.
      run_sum: Elke reeks geeft opgeteld de som links ervan of erboven.
      run_repeats: Geen cijfer staat dubbel in een reeks.
    numbers_listed: "Vul het diagram met de getallen {list}. Elk getal komt één keer voor in elke rij en elke kolom."
    numbers_shown: "Vul elk diagram met de getallen die erboven staan. Elk getal komt één keer voor in elke rij en elke kolom."
    numbers_instead: "Staan er getallen boven een diagram, gebruik dan die."
    numbers_divide: "In een {sign}-kooi wordt een van de twee getallen door het andere gedeeld, maar nooit door 0."
    numbers_negative: "Een negatieve uitkomst staat tussen haakjes, zoals (−3)."
  worksheet:
    title: Puzzelblad
    name: Naam
    class: Klas
    date: Datum
    week: "Week {issue}"
    others: "De rest van de klas"
  daily:
    title: Puzzel van de dag
    date_fields: EEEEdMMMMy
    solution_date_fields: EEEEdMMM
    solutions: "{count, plural, one {Oplossing} other {Oplossingen}} van {date}"
    proof: "{title}: drukproeven"
    previous_solutions: Vorige oplossingen
    byline: "door {author}"
    opens_on: "Deze puzzels zijn te spelen vanaf {date}."
    index_earlier: Eerdere dagen
    index_late: "De puzzels van vandaag zijn er nog niet. Dit zijn de nieuwste."
    index_empty: De eerste puzzels komen nog.
  name:
    cells_in_row: "rij {line}, {count, plural, one {kolom} other {kolommen}} {places}"
    cells_in_column: "kolom {line}, {count, plural, one {rij} other {rijen}} {places}"
    and_also: "; "
    at_cell: "bij {cell}"
    row: "rij {number}"
    in_row: "in rij {number}"
    column: "kolom {number}"
    in_column: "in kolom {number}"
    rows: "{count, plural, one {rij} other {de rijen}} {numbers}"
    columns: "{count, plural, one {kolom} other {de kolommen}} {numbers}"
    cage: "de kooi {clue} {where}"
    in_cage: "in de kooi {clue} {where}"
    run_across: "de horizontale som {sum} {where}"
    in_run_across: "in de horizontale som {sum} {where}"
    run_down: "de verticale som {sum} {where}"
    in_run_down: "in de verticale som {sum} {where}"
    box: "het blok {place}"
    in_box: "in het blok {place}"
    box_at: "het blok bij {cell}"
    in_box_at: "in het blok bij {cell}"
    box_place:
      top_left: linksboven
      top_centre: middenboven
      top_right: rechtsboven
      middle_left: linksmidden
      middle_centre: in het midden
      middle_right: rechtsmidden
      bottom_left: linksonder
      bottom_centre: middenonder
      bottom_right: rechtsonder
    in_lines: "in {lines}"
    region: "de vorm bij {cell}"
    in_region: "in de vorm bij {cell}"
    of_grid: "{part} van het diagram {place}"
    grid_place:
      top_left: "linksboven"
      top_right: "rechtsboven"
      middle_centre: "in het midden"
      bottom_left: "linksonder"
      bottom_right: "rechtsonder"
    sign: "het teken bij {cells}"
    in_sign: "bij het teken bij {cells}"
    block: "het vierkant van 2×2 vanaf {cell}"
    in_block: "in het vierkant van 2×2 vanaf {cell}"
    neighbours: "de aangrenzende vakjes"
    seen_from:
      left: "{count, plural, one {# toren} other {# torens}} van links"
      right: "{count, plural, one {# toren} other {# torens}} van rechts"
      top: "{count, plural, one {# toren} other {# torens}} van boven"
      bottom: "{count, plural, one {# toren} other {# torens}} van onder"
  step:
    single_cage: "Het vakje in {cell} heeft een eigen aanwijzing, dus daar komt een {digits}."
    last_cell: "{in_group} ontbreekt alleen de {digits} nog, dus die komt in {cell}."
    hidden_single: "{in_group} moet de {digits} in {cell} komen: in elk ander leeg vakje daar botst die met een andere {digits}."
    hidden_single_by_notes: "{in_group} is de {digits} in alle lege vakjes op één na uitgesloten, dus die komt in {cell}."
    hidden_single_in_line: "{in_group} past de {digits} alleen {in_place}: overal elders botst die met een andere {digits}."
    hidden_single_by_notes_in_line: "{in_group} is de {digits} overal uitgesloten, behalve {in_place}."
    naked_single: "In {cell} moet een {digits} komen, want {witnesses} {count, plural, one {bevat} other {bevatten}} al {lost}."
    naked_single_from_notes: "In {cell} kon nog {could_be} staan, maar {witnesses} {count, plural, one {bevat} other {bevatten}} al {lost}. Het is dus een {digits}."
    naked_single_noted: "Voor {cell} blijft alleen de {digits} over."
    last_in_clue: "{group} bevat al {placed}, dus in {last} komt een {digits}: {working}."
    last_in_clue_choice: "{group} bevat al {placed}, dus in {last} moet {options} komen. Alleen de {digits} kan daar nog staan: {working}."
    last_in_clue_open: "{group} bevat al {placed}, dus in {last} komt {options}."
    ways: "{group} kan alleen {ways} zijn."
    ways_left: "Met wat er nog in de vakjes past, kan {group} alleen {ways} zijn."
    ways_many: "Er zijn nog {count} manieren om {group} te maken."
    ways_countless: "Bedenk wat de vakjes {in_group} minstens en hoogstens kunnen opleveren."
    one_combination: "In elk leeg vakje daar komt dus {allowed}."
    combinations: "In geen van de lege vakjes daar komt dus {lost}."
    required_digit: "De {digits} is hoe dan ook nodig en past alleen in {cell}."
    fillings: "Pas je de cijfers in de vakjes, dan blijft over: {list}."
    cage_claim: "Hoe je die vakjes ook vult, {digit_count, plural, one {de {digits} staat} other {de cijfers {digits} staan}} er altijd bij, en wel {in_other}."
    house_claim: "{in_group} liggen alle overgebleven plekken voor de {digits} {in_other}, dus in de rest van {other} komt geen {digits}."
    naked_subset: "{in_group} kunnen de vakjes in {cells} alleen {digits} bevatten, dus die cijfers zijn daarmee vergeven."
    hidden_subset: "{in_group} passen de cijfers {digits} alleen in {cells}, dus in die vakjes komt niets anders."
    line_total: "De som van de cijfers in {lines} is {whole}. De andere kooien leveren {known}, dus blijft er {remainder} over voor {other}, namelijk in {cells}."
    line_product: "Het product van de cijfers in {lines} is {whole}. De andere kooien leveren {known}, dus blijft er {remainder} over voor {other}, namelijk in {cells}."
    block_totals: "Neem de lege vakjes in {block}. Hun horizontale sommen missen samen nog {across}, en hun verticale {down}."
    block_one: "Alleen {first} telt mee in het ene totaal en niet in het andere, dus daar komt een {remainder}."
    block_pair: "Alleen {first} en {second} tellen mee in het ene totaal en niet in het andere, dus samen zijn ze {remainder}."
    block_difference: "Alleen {first} en {second} tellen elk in maar één totaal mee, dus het eerste min het tweede is {remainder}."
    fish: "In {base} past de {digits} alleen in {cover}. Daarmee is de {digits} in {cover} vergeven."
    xy_wing: "In {cell} komt {first} of {second}. Bij een {first} komt de {digits} in {first_wing}; bij een {second} komt de {digits} in {second_wing}. In een van die twee vakjes staat dus een {digits}."
    chain_start: "Stel dat in {cell} een {digits} staat."
    link_last_digit: "Dan blijft voor {cell} alleen de {digits} over."
    link_last_place: "{in_group} moet de {digits} dan in {cell} komen."
    link_arithmetic: "Dan heeft {group} een {digits} nodig in {cell}."
    chain_same_cell: "Maar met dat vakje zijn we begonnen, dus daar komt geen {digits}."
    chain_twice: "Dan zou de {digits} twee keer {in_group} staan, dus in {cell} komt geen {digits}."
    search: "Voor {cell}, waar {options} kan staan, is er geen korte redenering. Uitproberen laat zien dat alleen de {digits} tot een oplossing leidt."
    singles: "Nu zie je zo: {list}."
    rules_out: "Streep dus weg: {list}."
    digits_at: "{digits} in {cells}"
    house_sum: "{in_area} is de som van de cijfers {area_count, plural, one {} other {samen }}{area_sum}."
    leftovers: "De vakjes {in_area} bevatten hetzelfde als {area_count, plural, one {de vorm die daar grotendeels ligt} other {de # vormen die daar grotendeels liggen}}. Wat overblijft moet dus gelijk zijn: {inside} aan de ene kant, en {outside} aan de andere."
    hidden_house: "{in_area} is plaats voor {area_count} volledige sets, en op één na liggen die {in_houses}. De overige vakjes daar vormen dus ook een volledige set."
    must_go: "De {digits} moet dan in {cell}."
    common_peer: "{in_group} past de {digits} alleen in {cells}. In een vakje dat die allemaal ziet, komt dus geen {digits}."
    house_sum_left: "De lege vakjes daar hebben samen nog {need} nodig."
    innies: "De kooien waarvan alle lege vakjes daar liggen hebben {known} nodig, dus blijft er {remainder} over voor {cells}."
    outies: "De kooien die deze vakjes bedekken hebben {known} nodig, dus blijft er {remainder} over voor wat uitsteekt, in {cells}."
    sign: "Volgens het teken is het cijfer in {smaller} kleiner dan dat in {larger}."
    sign_at_most: "Het grootste is {choices, plural, one {} other {hoogstens }}{bound}."
    sign_at_least: "Het kleinste is {choices, plural, one {} other {minstens }}{bound}."
    two_signs_above: "Het cijfer in {cell} is groter dan de twee in {both}, en dat zijn twee verschillende uit {options}."
    two_signs_below: "Het cijfer in {cell} is kleiner dan de twee in {both}, en dat zijn twee verschillende uit {options}."
    view_of_one: "{in_group} zie je maar {seen}, dus de hoogste staat vooraan: in {cell} komt de {digits}."
    view_of_all: "{in_group} zie je alle {seen}, dus ze lopen op: in {cell} komt de {digits}."
    facing_views: "{in_group} tellen de randcijfers {near} en {far} elke toren, en de hoogste dubbel. De hoogste is dus toren nummer {near}: in {cell} komt de {digits}."
    view_distance: "{in_group} moet je {seen} zien, dus hoge kunnen niet dicht bij dat uiteinde staan."
    skylines: "{in_group} moet je {seen} zien. Probeer je de volgordes die nog kunnen, dan blijft over: {list}."
  hint:
    lead: Elke hint hoort bij het lastigste punt van de puzzel. Lees één stap tegelijk. Rijen tel je van bovenaf, kolommen van links.
    lead_with_border: Elke hint hoort bij het lastigste punt van de puzzel. Lees één stap tegelijk. Rijen tel je van bovenaf en kolommen van links, zonder de rand met sommen.
    stage_where: "Eerst: waar je moet kijken"
    stage_idea: "Dan: het idee"
    stage_digit: "Tot slot: één cijfer"
    near_the_start: "Aan het begin."
    how_far: "Na ongeveer {count} van de {total} cijfers."
    look_at_group: "Kijk naar {group}."
    look_in_area: "Kijk {in_area}."
    look_at_cell: "Kijk naar {cell}."
    pencil_marks: "Noteer {list}."
    leaves: "Dan blijft over: {list}."
    one_place: "De {digits} heeft dan nog één plaats {in_group}."
    one_left: "In één vakje blijft dan één cijfer over."
    fill_first: "Vul eerst {cells} in."
    then_look: "Ga dan verder met {group}."
    digit: "In {cell} komt een {digits}."
    idea:
      single_cage: Een vakje met een eigen aanwijzing kun je meteen invullen.
      last_cell: "Welk cijfer ontbreekt {in_group}?"
      hidden_single: "Waar kan de {digits} {in_group} staan?"
      naked_single: "Ga na welke cijfers niet in {cell} kunnen. Er blijft er één over."
      last_in_clue: "Wat moet er in het laatste lege vakje {in_group} komen?"
      one_combination: "Er is maar één combinatie van cijfers voor {group}."
      combinations: "Noteer de manieren om {group} te maken. Welke cijfers komen daar niet in voor?"
      required_digit: "Elke manier om {group} te maken gebruikt de {digits}. Waar kan die staan?"
      fillings: "Noteer de manieren om {group} te maken en probeer ze vakje voor vakje."
      cage_claim: "Hoe je {group} ook vult, {digit_count, plural, one {de {digits} staat} other {de cijfers {digits} staan}} er altijd bij, en wel {in_other}."
      house_claim: "{in_group} moet de {digits} {in_other} liggen. Wat sluit dat uit?"
      naked_subset: "{in_group} verdelen {digit_count} vakjes de cijfers {digits} onder elkaar."
      hidden_subset: "{in_group} passen de cijfers {digits} maar in {digit_count} vakjes."
      line_total: "Elke volle rij of kolom heeft dezelfde som. Wat blijft er over voor {other}?"
      line_product: "Elke volle rij of kolom heeft hetzelfde product. Wat blijft er over voor {other}?"
      block_sum: "De vakjes naast {cell} zijn bijna ingesloten. Tel hun horizontale sommen op, en dan hun verticale. Waaruit bestaat het verschil?"
      fish: "Markeer waar de {digits} {in_group} kan staan en zoek evenwijdige lijnen met dezelfde plekken."
      xy_wing: "Probeer beide cijfers in {cell}. Ze leveren allebei een {digits} op in een vakje dat ermee verbonden is."
      chain: "Stel dat in {cell} een {digits} staat, en ga na wat daaruit volgt."
      search: "Probeer elk cijfer in {cell}, tot ze op één na allemaal vastlopen."
      house_sum: "{in_area} is de som van de cijfers {area_count, plural, one {} other {samen }}{area_sum}. Tel de kooien daar op. Wat ontbreekt er, of wat is er te veel?"
      leftovers: "De vakjes {in_area} bevatten hetzelfde als {area_count, plural, one {de vorm die daar grotendeels ligt} other {de # vormen die daar grotendeels liggen}}. Vergelijk wat er aan beide kanten overblijft."
      hidden_house: "{in_area} is plaats voor {area_count} volledige sets, en op één na liggen die {in_houses}. Wat zegt dat over de overige vakjes?"
      common_peer: "Markeer waar de {digits} {in_group} kan staan. Welk ander vakje ziet al die plekken?"
      sign: "Hoe laag en hoe hoog kunnen de twee vakjes {in_group} zijn?"
      two_signs: "Het cijfer in {cell} is groter dan beide buren op één lijn, of kleiner dan beide, en die twee moeten verschillen."
      view_extreme: "Wat zegt een 1 of het hoogst mogelijke randcijfer {in_group}?"
      facing_views: "Tel de twee randcijfers {in_group} op. Waar staat de hoogste toren?"
      view_distance: "Hoe dicht bij het randcijfer kunnen de hoge torens {in_group} staan?"
      skylines: "Probeer de volgordes die {in_group} nog kunnen. Welke passen bij de randcijfers?"
    pencil_clues: "Noteer wat elke aanwijzing daar in haar eigen vakjes toelaat."
  example:
    lead: Let op de gekleurde vakjes. De kleine cijfers zijn potloodnotities.
    lead_with_border: Let op de gekleurde vakjes. De kleine cijfers zijn potloodnotities. Rijen en kolommen tel je zonder de rand met sommen.
    lead_darker: "Let op de donkerste vakjes."
    lead_without_notes: "Let op de gekleurde vakjes."
    lines: "Rijen gaan opzij en kolommen omlaag. Hun nummers staan langs de rand."
  tips:
    heading: Tips
    single: Vul eerst de kooien van één vakje in.
    add: "Heel kleine en heel grote sommen kun je op weinig manieren maken: 3 in twee vakjes is altijd 1 en 2."
    subtract: Voor het grootste verschil heb je het kleinste en het grootste cijfer nodig.
    multiply: Ga na door welke cijfers een product deelbaar is. Een 3 past alleen in een veelvoud van 3.
    divide: Maar weinig paren zijn precies deelbaar, en vaak zit er een 1 bij.
    one_number: Neem één cijfer tegelijk en kijk waar het in elk blok kan staan.
    full_lines: Kijk naar de rijen en kolommen die bijna vol zijn.
    extreme_sums: "Onthoud de sommen met maar één combinatie: in twee vakjes is 3 altijd 1 en 2, en 17 altijd 8 en 9."
    crossings: Waar twee reeksen elkaar kruisen, komt een cijfer dat in allebei past.
  mistakes:
    heading: Veelgemaakte fouten
    repeats: Vergeten dat een cijfer dubbel mag voorkomen in een kooi met een bocht.
    order: Denken dat het grootste cijfer vooraan staat. Het kan in beide vakjes staan.
    lines: Een kooi kloppend invullen, maar een cijfer herhalen in een rij of kolom.
    boxes: Wel de rij en de kolom controleren, maar niet het blok.
    run_repeats: "Een cijfer dubbel gebruiken in een reeks: 4 in twee vakjes is nooit 2 en 2."
    guessing: Een cijfer invullen dat er *kan* staan. Wacht tot het er *moet* staan.
  tables:
    lead: Bij elke uitkomst staan de combinaties van cijfers die haar opleveren, in willekeurige volgorde.
    lead_bent: Een cursieve combinatie herhaalt een cijfer en past dus alleen in een kooi met een bocht.
    add: "Sommen in {count} vakjes"
    subtract: "Verschillen in {count} vakjes"
    multiply: "Producten in {count} vakjes"
    divide: "Quotiënten in {count} vakjes"
  play:
    choose: "Kies een puzzel"
    numbers: "Cijfers"
    notes: "Notities"
    clear: "Wissen"
    undo: "Terug"
    redo: "Vooruit"
    reset: "Opnieuw"
    hint: "Hint"
    check: "Controle"
    cage: "Kooi"
    run: "Som"
    box: "Blok"
    next: "Volgende"
    timer: "Klok"
    show_clashes: "Conflicten markeren"
    keys: "Toetsen: pijltjes verplaatsen, een cijfer vult in, Delete wist. {list}."
    empty: "leeg"
    reading: "{group}: {cells}."
    wrong: "De {digits} in {cell} klopt niet."
    all_right: "Alle cijfers kloppen tot nu toe."
    completes: "{group} heeft nog één leeg vakje. Alleen {digits} in {cell} geeft de uitkomst zonder herhaling."
    only_digit: "{cell} moet {digits} zijn: elk ander cijfer staat al in een van de gekleurde vakjes."
    press_again: "Druk nog eens op Hint om het in te vullen."
    not_yet: "Het rooster is vol, maar er klopt nog iets niet."
    solved: "Opgelost!"
    solved_in: "Opgelost in {time}!"
    needs_script: "Deze puzzels hebben JavaScript nodig."
    region: "Vorm"
    two_figures: "Typ vanaf 10 beide cijfers snel na elkaar."
    less: "Tekens"
    view: "Randcijfers"
    minus: "Typ voor een negatief getal eerst -."
    press_to_note: "Druk nog eens op Hint om te noteren wat overblijft."
    press_to_rub_out: "Druk nog eens om dat vakje leeg te maken."
    was_reset: "Het rooster is weer leeg. Terug haalt alles terug."
    lost_note: "In de notities in {cell} ontbreekt wat daar hoort."
    not_saved: "Deze browser bewaart je voortgang niet, dus laat de pagina open."
    no_such_puzzle: "In dit bestand staat geen puzzel {code}."
    no_such_sheet: "Geen blad heeft hier de code {code}. Kijk nog eens op het jouwe."
    sheet_whose: "Van wie is dit blad?"
    sheet_code: "Typ de code die boven aan je blad staat."
    sheet_open: "Start"
    sheet_other: "Niet jij?"
    sheet_done: "Je hele blad is nu af."
    begun: "begonnen"
  own:
    belongs_to: "Dit boek is van"
    certificate: "Diploma"
    awarded_to: "Uitgereikt aan"
    for_solving: "voor het oplossen van {count, plural, one {de puzzel} other {alle # puzzels}} in"
    signed: "Handtekening"
    tracker: "Mijn voortgang"
    tracker_lead: "Kruis elke puzzel aan die je hebt opgelost."
  symbols:
    rules.lines_and_boxes: "Vul het diagram met de symbolen {range}. Elk symbool komt één keer voor in elke rij, elke kolom en elk omlijnd blok."
    rules.givens: "Enkele symbolen zijn al ingevuld. Je hoeft niet te rekenen."
    rules.brief.lines_and_boxes: "Zet {range} één keer in elke rij, elke kolom en elk omlijnd blok."
    step.hidden_subset: "{in_group} passen de symbolen {digits} alleen in {cells}, dus in die vakjes komt niets anders."
    step.naked_subset: "{in_group} kunnen de vakjes in {cells} alleen {digits} bevatten, dus die symbolen zijn daarmee vergeven."
    hint.how_far: "Na ongeveer {count} van de {total} symbolen."
    hint.stage_digit: "Tot slot: één symbool"
    hint.one_left: "In één vakje blijft dan één symbool over."
    hint.idea.last_cell: "Welk symbool ontbreekt {in_group}?"
    hint.idea.naked_single: "Ga na welke symbolen niet in {cell} kunnen. Er blijft er één over."
    hint.idea.naked_subset: "{in_group} verdelen {digit_count} vakjes de symbolen {digits} onder elkaar."
    hint.idea.hidden_subset: "{in_group} passen de symbolen {digits} maar in {digit_count} vakjes."
    hint.idea.xy_wing: "Probeer beide symbolen in {cell}. Ze leveren allebei een {digits} op in een vakje dat ermee verbonden is."
    hint.idea.search: "Probeer elk symbool in {cell}, tot ze op één na allemaal vastlopen."
    tips.one_number: "Neem één symbool tegelijk en kijk waar het in elk blok kan staan."
    mistakes.guessing: "Een symbool invullen dat er *kan* staan. Wacht tot het er *moet* staan."
    example.lead: "Let op de gekleurde vakjes. De kleine symbolen zijn potloodnotities."
    play.all_right: "Alle symbolen kloppen tot nu toe."
    play.only_digit: "{cell} moet {digits} zijn: elk ander symbool staat al in een van de gekleurde vakjes."
    rules.lines_and_regions: "Vul het diagram met de symbolen {range}. Elk symbool komt één keer voor in elke rij, elke kolom en elke omlijnde vorm."
    rules.brief.lines_and_regions: "Zet {range} één keer in elke rij, elke kolom en elke omlijnde vorm."
