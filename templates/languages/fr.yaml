# French, machine-translated from en.yaml, which explains the keys.
locale: fr
phrases:
  quote: {open: "« ", close: " »"}
  calcudoku:
    name: Calcudoku
  sudoku:
    name: Sudoku
  kakuro:
    name: Kakuro
  killer:
    name: "Sudoku killer"
    rule: "La somme des chiffres de chaque *cage* en pointillé doit donner le petit nombre inscrit dans son coin. Aucun chiffre ne peut se répéter dans une cage."
    brief: "Chaque cage en pointillé a pour somme son petit nombre, sans répétition."
    tip: "Chaque ligne, colonne ou bloc a le même total : 45 dans une grille de 9×9. Additionne ses cages pour trouver une case qui reste ou qui dépasse."
    mistake: "Répéter un chiffre dans une cage qui tourne vers un autre bloc."
  jigsaw:
    name: "Sudoku irrégulier"
    tip: "Compare les premières lignes aux régions qui les remplissent presque. Les cases qui dépassent contiennent la même chose que celles qui manquent."
    mistake: "Perdre de vue une région là où elle tourne."
  sudoku_x:
    name: "Sudoku X"
    rule: "Il en va de même pour chacune des deux *diagonales* ombrées."
    brief: "De même pour les deux diagonales ombrées."
    tip: "Quand les lignes et les blocs ne donnent rien, suis les diagonales."
    mistake: "Oublier les diagonales. Sans elles, il y a plusieurs solutions."
    falling:
      name: "la diagonale partant du haut à gauche"
      in_name: "sur la diagonale partant du haut à gauche"
    rising:
      name: "la diagonale partant du haut à droite"
      in_name: "sur la diagonale partant du haut à droite"
  samurai:
    name: "Sudoku samouraï"
    rule: "Le jeu compte plusieurs de ces grilles, qui *se chevauchent*. Un bloc commun à deux grilles compte dans chacune, et fait passer tes découvertes de l’une à l’autre."
    brief: "Cela vaut pour chacune des grilles qui se chevauchent."
    tip: "Quand une grille ne donne plus rien, passe à sa voisine et reviens par le bloc commun."
    mistake: "Prolonger une ligne ou une colonne au-delà du bord de sa grille."
  hyper:
    name: "Hypersudoku"
    rule: "Il en va de même pour chaque *fenêtre* ombrée."
    brief: "De même pour chaque fenêtre ombrée."
    tip: "Dans trois lignes qui traversent deux fenêtres, les neuf cases blanches forment aussi une série complète. De même pour les colonnes."
    mistake: "Oublier les fenêtres. Sans elles, il y a plusieurs solutions."
    only:
      name: "la fenêtre"
      in_name: "dans la fenêtre"
    top_left:
      name: "la fenêtre en haut à gauche"
      in_name: "dans la fenêtre en haut à gauche"
    top_right:
      name: "la fenêtre en haut à droite"
      in_name: "dans la fenêtre en haut à droite"
    bottom_left:
      name: "la fenêtre en bas à gauche"
      in_name: "dans la fenêtre en bas à gauche"
    bottom_right:
      name: "la fenêtre en bas à droite"
      in_name: "dans la fenêtre en bas à droite"
  futoshiki:
    name: "Futoshiki"
    rule: "Un *signe* entre deux cases pointe vers le plus petit chiffre."
    brief: "Chaque signe pointe vers le plus petit chiffre."
    tip: "Le 1 n’est jamais du côté ouvert d’un signe, ni le plus grand chiffre à sa pointe."
    mistake: "Croire que les chiffres autour d’un signe ne diffèrent que de 1."
  skyscrapers:
    name: "Gratte-ciel"
    rule: "Chaque chiffre est la hauteur d’une tour. Un *indice* hors de la grille compte les tours visibles de là, chaque tour cachant les plus basses derrière elle."
    rule_too: "Dans la ligne 1 3 4 2, tu vois trois tours depuis la gauche (1, 3 et 4) et deux depuis la droite (2 et 4)."
    brief: "Ce sont des hauteurs de tours. Un indice compte celles qu’on voit de là ; les hautes cachent les plus basses."
    tip: "Place d’abord les plus hautes tours. Il y en a une à côté de chaque indice 1, et loin de tout indice élevé."
    mistake: "Prendre un indice pour une hauteur. C’est un nombre de tours."
  suguru:
    name: "Suguru"
    rule: "Remplis chaque *région* encadrée avec les chiffres de 1 à sa taille. Une région de trois cases contient 1, 2 et 3."
    rule_too: "Deux chiffres égaux ne se touchent jamais, pas même par un coin."
    brief: "Chaque région encadrée va de 1 à sa taille. Deux chiffres égaux ne se touchent jamais, même par un coin."
    tip: "Commence par les plus petites régions. Une case qui touche toutes les places d’un chiffre dans une région ne peut pas valoir ce chiffre."
    mistake: "Le traiter comme un sudoku. Un chiffre peut très bien se répéter dans une ligne ou une colonne."
  word_search:
    name: "Mots mêlés"
    rule: "Trouve chaque mot de la liste dans la grille et entoure-le."
    rule_clues: "Devine le mot de chaque *indice* et entoure-le dans la grille. Le nombre donne sa longueur."
    rule_some_clues: "Si une liste a des *indices*, devine d’abord leurs mots. Le nombre donne leur longueur."
    ways.kids: "Les mots se lisent à l’horizontale ou vers le bas."
    ways.easy: "Les mots peuvent se lire à l’horizontale, vers le bas ou en diagonale vers le bas."
    ways.medium: "Les mots peuvent se lire à l’horizontale, vers le bas ou en diagonale, et se croiser."
    ways.hard: "Les mots peuvent se lire dans tous les sens, même à l’envers, et se croiser."
    rule_spaces: "Chaque mot y figure une seule fois, en ligne droite, sans espace ni ponctuation."
    rule_secret: "Recopie ensuite sur les traits, ligne par ligne, les premières lettres restantes. Elles forment un *message secret*."
    rule_some_secret: "S’il y a des traits sous la liste, les premières lettres restantes forment un *message secret*."
    secret: "Message secret"
    example_words: "lune, ciel, nuage, vent"
    lead: "Cherche la première lettre d’un mot, puis regarde ses voisines."
    tip: "Commence par les mots les plus longs. Ils ont moins de places possibles."
    tip_too: "Les lettres rares ou doublées se repèrent le mieux."
    mistake: "Entourer un mot avant d’avoir vérifié sa dernière lettre."
    step: "{word} commence {cell}, et va {way}."
    step_secret: "Les premières lettres restantes forment {secret}."
    hint.lead: "Chaque indice porte sur le mot le plus difficile à voir. Lis une étape à la fois. Les lignes se comptent depuis le haut, les colonnes depuis la gauche."
    hint.where: "{word} commence {part}."
    hint.idea: "{word} va {way}."
    hint.answer: "{word} commence {cell}."
    band.kids_means: "À l’horizontale et vers le bas."
    band.easy_means: "Aussi en diagonale vers le bas."
    band.medium_means: "Aussi dans les deux diagonales, avec des croisements."
    band.hard_means: "Dans les huit sens, même à l’envers."
    band.expert_means: "Surtout à l’envers ou en diagonale, parmi de faux départs."
    rules.promise: "Chaque mot figure exactement une fois dans sa grille."
  maze:
    name: "Labyrinthe"
    rule: "Trace un chemin de l’entrée, en haut, jusqu’à la sortie, sans traverser de mur."
    rule_round: "Trace un chemin de l’entrée, en haut, jusqu’au centre, sans traverser de mur."
    rule_some_round: "Un labyrinthe en anneaux se termine en son centre."
    rule_one_way: "Un seul chemin y mène. Tous les autres sont des impasses."
    lead: "À chaque embranchement, suis les couloirs des yeux avant de tracer."
    tip: "Marque chaque impasse pour ne pas y retourner."
    tip_too: "En cas de blocage, pars de la fin jusqu’à ce que les deux tracés se rejoignent."
    mistake: "Un couloir qui vise la fin peut être une impasse. Le bon s’en éloigne souvent."
    step: "À l’embranchement situé {cell}, va {way}."
    last_step: "Suis le couloir jusqu’au bout."
    in_ring: "anneau {ring} depuis l’extérieur, vers {hour} h"
    hint.lead: "Lis une étape à la fois. Les lignes se comptent depuis le haut, les colonnes depuis la gauche."
    hint.where: "À mi-parcours, le chemin passe {part}."
    hint.answer: "À mi-parcours, le chemin passe {cell} et va {way}."
    band.kids_means: "Un chemin court et de courtes impasses."
    band.easy_means: "Quelques embranchements égarent."
    band.medium_means: "Le chemin serpente et les impasses s’allongent."
    band.hard_means: "Un long chemin, aux nombreuses impasses tentantes."
    band.expert_means: "Les plus longs chemins et les impasses les plus profondes."
    rules.promise: "Chaque labyrinthe a exactement un chemin."
  mixed:
    band.kids_means: "Pour commencer."
    band.easy_means: "Demande parfois d’y regarder de plus près."
    band.medium_means: "Demande un peu de réflexion."
    band.hard_means: "Demande de la patience et l’œil vif."
    band.expert_means: "Un défi pour les habitués."
    stage_answer: "Enfin : une partie de la solution"
  way:
    right: "vers la droite"
    down_right: "vers le bas à droite"
    down: "vers le bas"
    down_left: "vers le bas à gauche"
    left: "vers la gauche"
    up_left: "vers le haut à gauche"
    up: "vers le haut"
    up_right: "vers le haut à droite"
  part:
    top_left: "en haut à gauche"
    top: "en haut au milieu"
    top_right: "en haut à droite"
    left: "à gauche, à mi-hauteur"
    middle: "près du centre"
    right: "à droite, à mi-hauteur"
    bottom_left: "en bas à gauche"
    bottom: "en bas au milieu"
    bottom_right: "en bas à droite"
  drag:
    words: "Mots à trouver"
    spell_keys: "Glisse de la première lettre d’un mot à la dernière, ou touche les deux. Touches : les flèches déplacent, Entrée marque chaque bout. {list}."
    spell_start: "Glisse sur un mot, ou touche sa première et sa dernière lettre."
    now_last: "Choisis maintenant la dernière lettre du mot."
    found: "Trouvé : {word}. Reste à trouver : {need}."
    not_listed: "{word} n’est pas dans la liste."
    first_letter: "La première lettre pour « {word} » est {cell}."
    secret: "Le message secret : {word}"
    walk_keys: "Glisse dans les couloirs, ou touche un point proche. Touches : les flèches avancent, Retour arrière recule. Si une flèche convient à deux couloirs, Maj prend l’autre. {list}."
    walk_start: "Fais glisser le point dans les couloirs."
    ways_on: "D’ici, on peut aller {list}."
    dead_end: "C’est une impasse."
    on_route: "Le chemin passe par le cercle."
    off_route: "Tu as fait fausse route. Le chemin passe par le cercle."
    press_to_go: "Appuie encore sur Indice pour y aller."
  signs:
    add: "Ajoute"
    subtract: "Enlève"
    multiply: "Multiplie"
    divide: "Divise"
    less: "Plus petit que"
    less_sum: "{smaller} est plus petit que {larger}"
  slides:
    puzzle: "Grille {number}"
    step: "Étape {number} sur {count}"
    answer: "La solution"
    check: "As-tu trouvé la même chose ?"
  child:
    operation.add: "ajouter ({sign})"
    operation.subtract: "enlever ({sign})"
    operation.multiply: "multiplier ({sign})"
    operation.divide: "diviser ({sign})"
    rules.lines: "Écris les nombres {range} dans chaque ligne et chaque colonne. Aucun ne doit y être deux fois."
    rules.brief.lines: "Écris les nombres {range} dans chaque ligne et chaque colonne. Aucun ne doit y être deux fois."
    rules.lines_and_boxes: "Écris les nombres {range} dans chaque ligne, chaque colonne et chaque bloc aux traits épais. Aucun ne doit y être deux fois."
    rules.brief.lines_and_boxes: "Écris les nombres {range} dans chaque ligne, chaque colonne et chaque bloc aux traits épais. Aucun ne doit y être deux fois."
    rules.lines_and_regions: "Écris les nombres {range} dans chaque ligne, chaque colonne et chaque *région* aux traits épais. Aucun ne doit y être deux fois."
    rules.brief.lines_and_regions: "Écris les nombres {range} dans chaque ligne, chaque colonne et chaque *région* aux traits épais. Aucun ne doit y être deux fois."
    rules.numbers_listed: "Écris {list} dans chaque ligne et chaque colonne. Aucun ne doit y être deux fois."
    rules.numbers_shown: "Regarde les nombres au-dessus de la grille. Écris-les dans chaque ligne et chaque colonne. Aucun ne doit y être deux fois."
    rules.givens: "Quelques nombres sont déjà là. Il n’y a rien à calculer."
    rules.cage_shown: "Les cases dans un même trait épais forment une *cage*. Ses nombres doivent donner le nombre écrit dans le coin. Le signe dit comment{pictured, select, yes {} other { : {operations}}}."
    rules.brief.cage_shown: "Les cases dans un même trait épais forment une *cage*. Ses nombres doivent donner le nombre écrit dans le coin. Le signe dit comment{pictured, select, yes {} other { : {operations}}}."
    rules.cage_hidden: "Les cases dans un même trait épais forment une *cage*. Ses nombres doivent donner le nombre écrit dans le coin. À toi de trouver comment : {operations}."
    rules.brief.cage_hidden: "Les cases dans un même trait épais forment une *cage*. Ses nombres doivent donner le nombre écrit dans le coin. À toi de trouver comment : {operations}."
    rules.cage_add: "Les cases dans un même trait épais forment une *cage*. Ajoute ses nombres. Tu dois trouver le nombre écrit dans le coin."
    rules.brief.cage_add: "Les cases dans un même trait épais forment une *cage*. Ajoute ses nombres. Tu dois trouver le nombre écrit dans le coin."
    rules.cage_subtract: "Les cases dans un même trait épais forment une *cage*. Dans chaque cage, enlève le plus petit nombre au plus grand. Tu dois trouver le nombre écrit dans le coin."
    rules.brief.cage_subtract: "Les cases dans un même trait épais forment une *cage*. Dans chaque cage, enlève le plus petit nombre au plus grand. Tu dois trouver le nombre écrit dans le coin."
    rules.cage_divide: "Les cases dans un même trait épais forment une *cage*. Dans chaque cage, divise le plus grand nombre par le plus petit. Tu dois trouver le nombre écrit dans le coin."
    rules.brief.cage_divide: "Les cases dans un même trait épais forment une *cage*. Dans chaque cage, divise le plus grand nombre par le plus petit. Tu dois trouver le nombre écrit dans le coin."
    rules.cage_multiply: "Les cases dans un même trait épais forment une *cage*. Multiplie ses nombres. Tu dois trouver le nombre écrit dans le coin."
    rules.brief.cage_multiply: "Les cases dans un même trait épais forment une *cage*. Multiplie ses nombres. Tu dois trouver le nombre écrit dans le coin."
    rules.cage_pairs: "Pour {signs}, {which, select, subtract {enlève le plus petit nombre au plus grand} divide {divise le plus grand nombre par le plus petit} other {commence par le plus grand nombre}}."
    rules.brief.cage_pairs: "Pour {signs}, {which, select, subtract {enlève le plus petit nombre au plus grand} divide {divise le plus grand nombre par le plus petit} other {commence par le plus grand nombre}}."
    rules.cage_repeats: "Une cage qui tourne peut avoir deux fois le même nombre, mais pas sur la même ligne ni dans la même colonne."
    rules.brief.cage_repeats: "Une cage qui tourne peut avoir deux fois le même nombre, mais pas sur la même ligne ni dans la même colonne."
    rules.cage_single: "Si une cage n’a qu’une case, recopie son nombre."
    rules.brief.cage_single: "Si une cage n’a qu’une case, recopie son nombre."
    rules.run_sum: "Des cases blanches qui se suivent forment un *segment*. Ensemble, elles font le nombre écrit à gauche ou au-dessus."
    rules.brief.run_sum: "Des cases blanches qui se suivent forment un *segment*. Ensemble, elles font le nombre écrit à gauche ou au-dessus."
    rules.run_repeats: "Jamais deux fois le même nombre dans un segment."
    rules.brief.run_repeats: "Jamais deux fois le même nombre dans un segment."
    killer.brief: "Les cases dans un même pointillé forment une *cage*. Ensemble, elles font le nombre du coin. Jamais deux fois le même nombre dans une cage."
    killer.rule: "Les cases dans un même pointillé forment une *cage*. Ensemble, elles font le nombre du coin. Jamais deux fois le même nombre dans une cage."
    skyscrapers.brief: "Chaque nombre est une tour de cette hauteur. Un nombre au bord dit combien de tours tu vois de là. Les grandes cachent les petites."
    suguru.brief: "Les cases dans un même trait épais forment une *région*. Une région de 3 cases prend 1, 2 et 3, et ainsi de suite. Deux nombres pareils ne se touchent jamais, même par un coin."
    step.single_cage: "La cage en {cell} n’a qu’une case. Recopie son nombre : {digits}."
    step.last_cell: "{in_group}, il ne manque que le {digits}. Écris-le en {cell}."
    step.hidden_single: "Où peut aller le {digits} {in_group} ? Seulement en {cell}. Ailleurs, il croiserait un autre {digits}."
    step.hidden_single_in_line: "Où peut aller le {digits} {in_group} ? Seulement {in_place}. Ailleurs, il croiserait un autre {digits}."
    step.naked_single: "{witnesses} {count, plural, one {a} other {ont}} déjà {lost}. Écris donc {digits} en {cell}."
    step.last_in_clue: "{group} a déjà {placed}. Que manque-t-il ? {working}. Écris donc {digits} en {last}."
    step.ways_left: "Avec les nombres qui restent, {group} ne peut être que {ways}."
    step.one_combination: "Chaque case vide y vaut donc {allowed}. Note-le en tout petit."
    example.lead: "Regarde les cases ombrées. Les tout petits nombres montrent ce qui pourrait y aller."
    tips.single: "Commence par les cages d’une seule case."
    tips.add: "Cherche les petits totaux. Deux cases qui font 3, c’est toujours 1 et 2."
    tips.subtract: "Quand tu enlèves, cherche l’écart entre les deux nombres."
    tips.multiply: "Récite tes tables. Quels deux nombres donnent celui du coin ?"
    tips.divide: "Quand tu divises, il ne doit rien rester."
    mistakes.heading: "Attention"
    mistakes.repeats: "Une cage qui tourne peut avoir deux fois le même nombre, mais pas sur la même ligne ni dans la même colonne."
    mistakes.order: "Le plus grand nombre peut aller dans l’une ou l’autre case."
    mistakes.lines: "Ton calcul est juste ? Vérifie aussi la ligne et la colonne."
    mistakes.boxes: "Vérifie le bloc, en plus de la ligne et de la colonne."
    mistakes.run_repeats: "Deux cases qui font 4, ce n’est jamais 2 et 2."
    mistakes.guessing: "Ne devine pas. Attends d’être *sûr*."
    tables.lead: "Cherche le nombre écrit dans le coin de ta cage. À côté, tu vois toutes les façons de le faire."
    tables.add: "Ajouter {count} nombres"
    tables.subtract: "Enlever"
    tables.multiply: "Multiplier {count} nombres"
    tables.divide: "Diviser"
    hint.idea.single_cage: "Une cage d’une seule case te donne son nombre."
    hint.idea.naked_single: "Quels nombres ne peuvent pas aller en {cell} ? Il n’en reste qu’un."
    hint.idea.one_combination: "{group} ne se fait que d’une façon. Laquelle ?"
    step.hidden_single_by_notes: "Où peut aller le {digits} {in_group} ? Regarde aussi les tout petits nombres. Il ne va qu’en {cell}."
    step.hidden_single_by_notes_in_line: "Où peut aller le {digits} {in_group} ? Regarde aussi les tout petits nombres. Il ne va que {in_place}."
  band:
    kids: Enfants
    easy: Facile
    medium: Moyen
    hard: Difficile
    expert: Expert
    range: "{from} à {to}"
    kids_means: Une étape simple mène à la suivante.
    easy_means: Il faut parfois y regarder de plus près.
    medium_means: Mieux vaut noter au crayon les chiffres possibles.
    hard_means: Il faut croiser plusieurs indices.
    expert_means: Demande des raisonnements plus longs.
  title:
    book: Jeux de logique
    issue: "Nº {issue}"
  heading:
    contents: Sommaire
    introduction: Introduction
    rules: Règles du jeu
    answers: Solutions
    section_answers: "{section} : solutions"
    closing: Postface
    notes: Notes
    worked_example: Pas à pas
    hints: Coups de pouce
    tables: Combinaisons
  imprint:
    copyright: "© {holder}"
    publisher: "Publié par {publisher}"
    checked: Chaque grille de ce livre a une seule solution et se résout par la seule logique.
    checked_with_search: Chaque grille de ce livre a une seule solution.
  cover:
    count: "{count, plural, one {# grille} other {# grilles}}"
    lowest_band: "Débutant"
    large_print: "Gros caractères"
  opener:
    part: "Partie {number}"
  contents:
    puzzles: "{count, plural, one {Grille {first}} other {Grilles {first}–{last}}}"
  puzzle:
    answer: "Solution p. {page}"
    answer_in_key: "Corrigé p. {page}"
    time: "Temps"
  answers:
    page: "p. {page}"
  operation:
    add: "additionner ({sign})"
    subtract: "soustraire ({sign})"
    multiply: "multiplier ({sign})"
    divide: "diviser ({sign})"
  rules:
    range: "de 1 à {top}"
    range_for_size: "de 1 à {top} en {top}×{top}"
    range_any: "de 1 à la taille de la grille (de 1 à {top} en {top}×{top})"
    lines: "Remplis la grille avec les chiffres {range}. Chacun figure une seule fois dans chaque ligne et chaque colonne."
    lines_and_boxes: "Remplis la grille avec les chiffres {range}. Chacun figure une seule fois dans chaque ligne, chaque colonne et chaque bloc encadré."
    lines_and_regions: "Remplis la grille avec les chiffres {range}. Chacun figure une seule fois dans chaque ligne, chaque colonne et chaque région encadrée."
    letters_and_boxes: "Remplis chaque grille avec les lettres placées dessous. Chacune figure une seule fois dans chaque ligne, chaque colonne et chaque bloc encadré."
    letters_and_regions: "Remplis chaque grille avec les lettres placées dessous. Chacune figure une seule fois dans chaque ligne, chaque colonne et chaque région encadrée."
    givens: Certains chiffres sont déjà placés. Il n’y a aucun calcul à faire.
    cage_shown: "Les chiffres de chaque *cage* encadrée doivent donner le résultat inscrit dans son coin. Le signe indique s’il faut {operations}."
    cage_hidden: "Les chiffres de chaque *cage* encadrée doivent donner le résultat inscrit dans son coin. À toi de trouver s’il faut {operations}."
    cage_some_hidden: Si une cage de plusieurs cases n’a pas de signe, à toi de le trouver.
    cage_add: "La somme des chiffres de chaque *cage* encadrée doit donner le résultat inscrit dans son coin."
    cage_subtract: "Dans chaque *cage* encadrée, le plus grand chiffre moins le plus petit doit donner le résultat inscrit dans le coin."
    cage_multiply: "Les chiffres de chaque *cage* encadrée, multipliés entre eux, doivent donner le résultat inscrit dans son coin."
    cage_divide: "Dans chaque *cage* encadrée, le plus grand chiffre divisé par le plus petit doit donner le résultat inscrit dans le coin."
    cage_pairs: "Une cage marquée {signs} a deux cases. Pars du plus grand chiffre, quelle que soit sa case."
    cage_repeats: Un chiffre peut se répéter dans une cage, mais pas dans la même ligne ni la même colonne.
    cage_single: Une cage d’une seule case contient simplement son résultat.
    white_cells: Écris un chiffre de 1 à 9 dans chaque case blanche.
    run_sum: "Chaque *segment* de cases blanches doit donner la somme indiquée : à sa gauche s’il est horizontal, au-dessus s’il est vertical."
    run_repeats: Aucun chiffre ne peut se répéter dans un segment.
    unsolved: "Grille ({size})"
    solved: "Solution ({size})"
    bands: Quel niveau ?
    promise: Chaque grille a une seule solution, et tu n’as jamais besoin de deviner.
    promise_with_search: Chaque grille a une seule solution. Celles marquées d’une † demandent quelques essais.
    brief:
      lines: "Place les chiffres {range}, une fois par ligne et par colonne."
      lines_and_boxes: "Place les chiffres {range}, une fois par ligne, par colonne et par bloc encadré."
      lines_and_regions: "Place les chiffres {range}, une fois par ligne, par colonne et par région encadrée."
      cage_shown: "Les chiffres d’une cage encadrée donnent son résultat avec le signe indiqué : {operations}."
      cage_hidden: "Les chiffres d’une cage encadrée donnent son résultat avec {operations} ; à toi de trouver le signe."
      cage_some_hidden: Si le signe manque, à toi de le trouver.
      cage_add: La somme des chiffres d’une cage encadrée donne son résultat.
      cage_subtract: Dans une cage encadrée, le plus grand chiffre moins le plus petit donne le résultat.
      cage_multiply: Le produit des chiffres d’une cage encadrée donne son résultat.
      cage_divide: Dans une cage encadrée, le plus grand chiffre divisé par le plus petit donne le résultat.
      cage_pairs: "Pour {signs}, pars du plus grand chiffre."
      cage_repeats: Un chiffre peut se répéter dans une cage, mais pas dans une ligne ni une colonne.
      cage_single: Une cage d’une case contient son résultat.
      white_cells: Place des chiffres de 1 à 9 dans les cases blanches.
      run_sum: Chaque segment donne la somme indiquée à sa gauche ou au-dessus.
      run_repeats: Aucun chiffre ne se répète dans un segment.
    numbers_listed: "Remplis la grille avec les nombres {list}. Chacun figure une seule fois dans chaque ligne et chaque colonne."
    numbers_shown: "Remplis chaque grille avec les nombres indiqués au-dessus. Chacun figure une seule fois dans chaque ligne et chaque colonne."
    numbers_instead: "Si des nombres sont indiqués au-dessus d’une grille, utilise plutôt ceux-là."
    numbers_divide: "Dans une cage {sign}, l’un des deux nombres est divisé par l’autre, mais jamais par 0."
    numbers_negative: "Un résultat négatif est entre parenthèses, comme (−3)."
  worksheet:
    title: Fiche de jeux
    name: Nom
    class: Classe
    date: Date
    week: "Semaine {issue}"
    others: "Le reste de la classe"
  daily:
    title: La grille du jour
    date_fields: EEEEdMMMMy
    solution_date_fields: EEEEdMMM
    solutions: "{count, plural, one {Solution} other {Solutions}} du {date}"
    proof: "{title} : épreuves"
    previous_solutions: Solutions précédentes
    byline: "par {author}"
    opens_on: "Ces grilles seront disponibles le {date}."
    index_earlier: Jours précédents
    index_late: "Les grilles du jour ne sont pas encore là. Voici les plus récentes."
    index_empty: Les premières grilles arrivent bientôt.
  name:
    cells_in_row: "ligne {line}, {count, plural, one {colonne} other {colonnes}} {places}"
    cells_in_column: "colonne {line}, {count, plural, one {ligne} other {lignes}} {places}"
    and_also: " ; "
    at_cell: "en {cell}"
    row: "la ligne {number}"
    in_row: "en ligne {number}"
    column: "la colonne {number}"
    in_column: "en colonne {number}"
    rows: "{count, plural, one {la ligne} other {les lignes}} {numbers}"
    columns: "{count, plural, one {la colonne} other {les colonnes}} {numbers}"
    cage: "la cage {clue} {where}"
    in_cage: "dans la cage {clue} {where}"
    run_across: "le segment horizontal de somme {sum} {where}"
    in_run_across: "dans le segment horizontal de somme {sum} {where}"
    run_down: "le segment vertical de somme {sum} {where}"
    in_run_down: "dans le segment vertical de somme {sum} {where}"
    box: "le bloc {place}"
    in_box: "dans le bloc {place}"
    box_at: "le bloc en {cell}"
    in_box_at: "dans le bloc en {cell}"
    box_place:
      top_left: en haut à gauche
      top_centre: en haut au milieu
      top_right: en haut à droite
      middle_left: au milieu à gauche
      middle_centre: central
      middle_right: au milieu à droite
      bottom_left: en bas à gauche
      bottom_centre: en bas au milieu
      bottom_right: en bas à droite
    in_lines: "dans {lines}"
    region: "la région en {cell}"
    in_region: "dans la région en {cell}"
    of_grid: "{part} de la grille {place}"
    grid_place:
      top_left: "en haut à gauche"
      top_right: "en haut à droite"
      middle_centre: "centrale"
      bottom_left: "en bas à gauche"
      bottom_right: "en bas à droite"
    sign: "le signe en {cells}"
    in_sign: "au signe en {cells}"
    block: "le carré de 2×2 qui commence en {cell}"
    in_block: "dans le carré de 2×2 qui commence en {cell}"
    neighbours: "les cases voisines"
    seen_from:
      left: "{count, plural, one {# tour} other {# tours}} depuis la gauche"
      right: "{count, plural, one {# tour} other {# tours}} depuis la droite"
      top: "{count, plural, one {# tour} other {# tours}} depuis le haut"
      bottom: "{count, plural, one {# tour} other {# tours}} depuis le bas"
  step:
    single_cage: "La case en {cell} a un indice pour elle seule : c’est donc un {digits}."
    last_cell: "{in_group}, il ne manque que le {digits} : il va donc en {cell}."
    hidden_single: "{in_group}, le {digits} doit aller en {cell} : dans toute autre de ses cases vides, il serait en conflit avec un autre {digits}."
    hidden_single_by_notes: "{in_group}, le {digits} est exclu de toutes les cases vides sauf une : il va donc en {cell}."
    hidden_single_in_line: "{in_group}, le {digits} ne peut aller que {in_place} : partout ailleurs, il serait en conflit avec un autre {digits}."
    hidden_single_by_notes_in_line: "{in_group}, le {digits} est exclu partout sauf {in_place}."
    naked_single: "La case en {cell} vaut forcément {digits}, car {witnesses} {count, plural, one {contient} other {contiennent}} déjà {lost}."
    naked_single_from_notes: "La case en {cell} pourrait valoir {could_be}, mais {witnesses} {count, plural, one {contient} other {contiennent}} déjà {lost}. C’est donc un {digits}."
    naked_single_noted: "Il ne reste que le {digits} pour la case en {cell}."
    last_in_clue: "{group} contient déjà {placed}, donc la case en {last} vaut {digits} : {working}."
    last_in_clue_choice: "{group} contient déjà {placed}, il faut donc {options} en {last}. Seul le {digits} peut encore y aller : {working}."
    last_in_clue_open: "{group} contient déjà {placed}, donc la case en {last} vaut {options}."
    ways: "{group} ne peut être que {ways}."
    ways_left: "Avec ce que ses cases peuvent encore recevoir, {group} ne peut être que {ways}."
    ways_many: "Il reste {count} façons de remplir {group}."
    ways_countless: "Pense au minimum et au maximum que peuvent donner les cases {in_group}."
    one_combination: "Chacune de ses cases vides vaut donc {allowed}."
    combinations: "Aucune de ses cases vides ne vaut donc {lost}."
    required_digit: "Il faut un {digits} dans tous les cas, et il ne peut aller qu’en {cell}."
    fillings: "En répartissant les chiffres dans ses cases, il reste {list}."
    cage_claim: "Dans tous les cas, ses cases prennent {digit_count, plural, one {le} other {les chiffres}} {digits} {in_other}."
    house_claim: "{in_group}, toutes les places restantes pour le {digits} sont {in_other} : il n’y a donc pas de {digits} ailleurs {in_other}."
    naked_subset: "{in_group}, les cases en {cells} ne peuvent contenir que {digits} : elles se partagent donc ces chiffres."
    hidden_subset: "{in_group}, les chiffres {digits} ne peuvent aller qu’en {cells} : ces cases ne contiennent donc rien d’autre."
    line_total: "Dans {lines}, la somme des chiffres vaut {whole}. Les autres cages apportent {known}, ce qui laisse {remainder} pour {other}, plus précisément en {cells}."
    line_product: "Dans {lines}, le produit des chiffres vaut {whole}. Les autres cages apportent {known}, ce qui laisse {remainder} pour {other}, plus précisément en {cells}."
    block_totals: "Prends les cases vides en {block}. Il manque encore {across} en tout à leurs sommes horizontales, et {down} aux verticales."
    block_one: "Seule la case en {first} compte dans un total et pas dans l’autre : elle vaut donc {remainder}."
    block_pair: "Seules les cases en {first} et en {second} comptent dans un total et pas dans l’autre : ensemble, elles font donc {remainder}."
    block_difference: "Seules les cases en {first} et en {second} comptent chacune dans un seul total : la première moins la seconde fait donc {remainder}."
    fish: "Dans {base}, le {digits} ne peut aller que dans {cover}. Dans {cover}, le {digits} est donc à l’un de ces croisements."
    xy_wing: "La case en {cell} vaut {first} ou {second}. Si c’est {first}, le {digits} va en {first_wing} ; si c’est {second}, il va en {second_wing}. L’une de ces deux cases vaut donc {digits}."
    chain_start: "Supposons que la case en {cell} soit un {digits}."
    link_last_digit: "Il ne resterait alors que le {digits} en {cell}."
    link_last_place: "{in_group}, le {digits} devrait alors aller en {cell}."
    link_arithmetic: "{group} aurait alors besoin d’un {digits} en {cell}."
    chain_same_cell: "Or c’est la case de départ : elle ne vaut donc pas {digits}."
    chain_twice: "Le {digits} figurerait deux fois {in_group} : la case en {cell} ne vaut donc pas {digits}."
    search: "Aucun raisonnement court ne permet de trancher pour la case en {cell}, qui peut valoir {options}. Des essais montrent que seul le {digits} mène à une solution."
    singles: "On voit alors sans peine : {list}."
    rules_out: "Cela élimine {list}."
    digits_at: "{digits} en {cells}"
    house_sum: "{in_area}, la somme des chiffres vaut {area_sum}{area_count, plural, one {} other { en tout}}."
    leftovers: "Les cases {in_area} contiennent la même chose que {area_count, plural, one {la région qui s’y trouve} other {les # régions qui s’y trouvent}} en majeure partie. Les restes doivent donc correspondre : {inside} d’un côté, et {outside} de l’autre."
    hidden_house: "{in_area}, il y a place pour {area_count} séries complètes, et toutes sauf une sont {in_houses}. Les autres cases y forment donc aussi une série complète."
    must_go: "Le {digits} doit alors aller en {cell}."
    common_peer: "{in_group}, le {digits} ne peut aller qu’en {cells}. Une case qui les voit toutes ne vaut donc pas {digits}."
    house_sum_left: "Il manque encore {need} dans les cases vides."
    innies: "Les cages dont toutes les cases vides s’y trouvent demandent {known}, ce qui laisse {remainder} en {cells}."
    outies: "Les cages qui couvrent ces cases demandent {known}, ce qui laisse {remainder} pour ce qui dépasse, en {cells}."
    sign: "D’après le signe, le chiffre en {smaller} est plus petit que celui en {larger}."
    sign_at_most: "Le plus grand vaut {choices, plural, one {} other {au plus }}{bound}."
    sign_at_least: "Le plus petit vaut {choices, plural, one {} other {au moins }}{bound}."
    two_signs_above: "Le chiffre en {cell} est plus grand que les deux en {both}, qui sont deux chiffres différents parmi {options}."
    two_signs_below: "Le chiffre en {cell} est plus petit que les deux en {both}, qui sont deux chiffres différents parmi {options}."
    view_of_one: "{in_group}, tu ne vois que {seen} ; la plus haute vient donc en premier : il y a {digits} en {cell}."
    view_of_all: "{in_group}, tu vois les {seen} ; elles montent donc dans l’ordre : il y a {digits} en {cell}."
    facing_views: "{in_group}, les indices {near} et {far} comptent toutes les tours, et la plus haute deux fois. Elle est donc la tour numéro {near} : il y a {digits} en {cell}."
    view_distance: "{in_group}, tu dois voir {seen} ; les hautes ne peuvent donc pas être près de ce bout."
    skylines: "{in_group}, tu dois voir {seen}. En essayant les ordres encore possibles, il reste {list}."
  hint:
    lead: Chaque coup de pouce porte sur le passage le plus difficile de sa grille. Lis une étape à la fois. Les lignes se comptent depuis le haut, les colonnes depuis la gauche.
    lead_with_border: Chaque coup de pouce porte sur le passage le plus difficile de sa grille. Lis une étape à la fois. Les lignes se comptent depuis le haut et les colonnes depuis la gauche, sans la bordure d’indices.
    stage_where: "D’abord : où regarder"
    stage_idea: "Ensuite : l’idée"
    stage_digit: "Enfin : un chiffre"
    near_the_start: "Vers le début."
    how_far: "Après environ {count} chiffres sur {total}."
    look_at_group: "Regarde {group}."
    look_in_area: "Cherche {in_area}."
    look_at_cell: "Regarde la case en {cell}."
    pencil_marks: "Note au crayon {list}."
    leaves: "Il reste {list}."
    one_place: "Le {digits} n’a alors plus qu’une place {in_group}."
    one_left: "Une case n’a alors plus qu’un chiffre possible."
    fill_first: "Remplis d’abord {cells}."
    then_look: "Continue ensuite {in_group}."
    digit: "La case en {cell} vaut {digits}."
    idea:
      single_cage: Une case qui a un indice pour elle seule se remplit tout de suite.
      last_cell: "Quel chiffre manque {in_group} ?"
      hidden_single: "Où peut aller le {digits} {in_group} ?"
      naked_single: "Élimine les chiffres qui ne peuvent pas aller en {cell}. Il en reste un."
      last_in_clue: "Que faut-il mettre dans la dernière case vide {in_group} ?"
      one_combination: "Une seule combinaison de chiffres peut remplir {group}."
      combinations: "Note les façons de remplir {group}. Quels chiffres n’y figurent jamais ?"
      required_digit: "Toutes les façons de remplir {group} utilisent le {digits}. Où peut-il aller ?"
      fillings: "Note les façons de remplir {group}, puis essaie chacune case par case."
      cage_claim: "Quelle que soit la façon de remplir {group}, ses cases prennent {digit_count, plural, one {le} other {les chiffres}} {digits} {in_other}."
      house_claim: "{in_group}, le {digits} est forcément {in_other}. Qu’est-ce que cela élimine ?"
      naked_subset: "{in_group}, {digit_count} cases se partagent les chiffres {digits}."
      hidden_subset: "{in_group}, les chiffres {digits} ne peuvent aller que dans {digit_count} cases."
      line_total: "Chaque ligne ou colonne complète a la même somme. Que reste-t-il pour {other} ?"
      line_product: "Chaque ligne ou colonne complète a le même produit. Que reste-t-il pour {other} ?"
      block_sum: "Les cases voisines de la case en {cell} sont presque fermées. Additionne leurs sommes horizontales, puis les verticales. De quoi la différence est-elle faite ?"
      fish: "Repère où le {digits} peut aller {in_group}, puis cherche des rangées parallèles avec les mêmes places."
      xy_wing: "Essaie les deux chiffres en {cell}. Chacun impose le {digits} dans une case liée à celle-ci."
      chain: "Suppose que la case en {cell} soit un {digits}, et suis les conséquences."
      search: "Essaie chaque chiffre en {cell}, jusqu’à ce que tous sauf un mènent à une contradiction."
      house_sum: "{in_area}, la somme des chiffres vaut {area_sum}{area_count, plural, one {} other { en tout}}. Additionne les cages qui s’y trouvent. Que manque-t-il, ou qu’y a-t-il en trop ?"
      leftovers: "Les cases {in_area} contiennent la même chose que {area_count, plural, one {la région qui s’y trouve} other {les # régions qui s’y trouvent}} en majeure partie. Compare ce qui reste de chaque côté."
      hidden_house: "{in_area}, il y a place pour {area_count} séries complètes, et toutes sauf une sont {in_houses}. Qu’en déduis-tu pour les autres cases ?"
      common_peer: "Note où le {digits} peut aller {in_group}. Quelle autre case voit toutes ces places ?"
      sign: "Quelles valeurs extrêmes peuvent prendre les deux cases {in_group} ?"
      two_signs: "Le chiffre en {cell} est plus grand que ses deux voisins sur une rangée, ou plus petit que les deux, et ces deux-là doivent différer."
      view_extreme: "Que dit un indice 1, ou le plus grand possible, {in_group} ?"
      facing_views: "Additionne les deux indices {in_group}. Où est la plus haute tour ?"
      view_distance: "{in_group}, à quelle distance de l’indice les hautes tours peuvent-elles être ?"
      skylines: "Essaie les ordres encore possibles {in_group}. Lesquels respectent les indices ?"
    pencil_clues: "Note au crayon ce que chaque indice permet dans ses propres cases."
  example:
    lead: Observe les cases ombrées. Les petits chiffres sont des notes au crayon.
    lead_with_border: Observe les cases ombrées. Les petits chiffres sont des notes au crayon. Les lignes et les colonnes se comptent sans la bordure d’indices.
    lead_darker: "Observe les cases les plus foncées."
    lead_without_notes: "Observe les cases ombrées."
    lines: "Les lignes vont de gauche à droite, les colonnes de haut en bas. Leurs numéros sont au bord."
  tips:
    heading: Astuces
    single: Remplis d’abord les cages d’une seule case.
    add: "Les sommes très petites ou très grandes ont peu de combinaisons : 3 en deux cases, c’est toujours 1 et 2."
    subtract: La plus grande différence demande le plus petit et le plus grand chiffre.
    multiply: Cherche quels chiffres divisent un produit. Un 3 ne peut entrer que dans un multiple de 3.
    divide: Peu de paires donnent une division exacte, et beaucoup d’entre elles contiennent un 1.
    one_number: Prends un chiffre à la fois et cherche où il peut aller dans chaque bloc.
    full_lines: Regarde les lignes et les colonnes presque complètes.
    extreme_sums: "Retiens les sommes à combinaison unique : en deux cases, 3 se fait avec 1 et 2, et 17 avec 8 et 9."
    crossings: Au croisement de deux segments, le chiffre doit convenir aux deux.
  mistakes:
    heading: Erreurs fréquentes
    repeats: Oublier qu’une cage coudée peut contenir un chiffre en double.
    order: Croire que le plus grand chiffre vient en premier. Il peut être dans l’une ou l’autre case.
    lines: Bien remplir une cage, mais répéter un chiffre dans une ligne ou une colonne.
    boxes: Vérifier la ligne et la colonne, mais pas le bloc.
    run_repeats: "Répéter un chiffre dans un segment : 4 en deux cases, ce n’est jamais 2 et 2."
    guessing: Écrire un chiffre qui *pourrait* aller là. Attends qu’il *doive* y aller.
  tables:
    lead: Chaque entrée donne un résultat et les combinaisons de chiffres qui le forment, dans n’importe quel ordre.
    lead_bent: Une combinaison en italique répète un chiffre ; il lui faut donc une cage coudée.
    add: "Sommes en {count} cases"
    subtract: "Différences en {count} cases"
    multiply: "Produits en {count} cases"
    divide: "Quotients en {count} cases"
  play:
    choose: "Choisir une grille"
    numbers: "Chiffres"
    notes: "Notes"
    clear: "Effacer"
    undo: "Annuler"
    redo: "Rétablir"
    reset: "À zéro"
    hint: "Indice"
    check: "Vérifier"
    cage: "Cage"
    run: "Segment"
    box: "Bloc"
    next: "Suivante"
    timer: "Chrono"
    show_clashes: "Signaler les conflits"
    keys: "Touches : les flèches déplacent, un chiffre remplit, Suppr efface. {list}."
    empty: "vide"
    reading: "{group} : {cells}."
    wrong: "Le {digits} en {cell} est faux."
    all_right: "Jusqu’ici, tous les chiffres sont justes."
    completes: "{group} a une seule case vide. Seul le {digits} en {cell} donne le résultat sans répétition."
    only_digit: "{cell} vaut forcément {digits} : tous les autres chiffres figurent déjà dans les cases colorées."
    press_again: "Un second appui sur Indice remplit la case."
    not_yet: "La grille est pleine, mais quelque chose ne va pas encore."
    solved: "Résolu !"
    solved_in: "Résolu en {time} !"
    needs_script: "Ces grilles ont besoin de JavaScript."
    region: "Région"
    two_figures: "À partir de 10, tape vite les deux chiffres."
    less: "Signes"
    view: "Indices"
    minus: "Pour un nombre négatif, tape d’abord -."
    press_to_note: "Un second appui sur Indice note ce qui reste."
    press_to_rub_out: "Un second appui vide cette case."
    was_reset: "La grille est de nouveau vide. Annuler la rétablit."
    lost_note: "Il manque la bonne réponse dans les notes en {cell}."
    not_saved: "Ce navigateur n’enregistre pas ta partie : garde la page ouverte."
    no_such_puzzle: "Il n’y a pas de grille {code} dans ce fichier."
    no_such_sheet: "Aucune fiche ici n’a le code {code}. Regarde encore la tienne."
    sheet_whose: "À qui est cette fiche ?"
    sheet_code: "Tape le code écrit en haut de ta fiche."
    sheet_open: "Commencer"
    sheet_other: "Pas toi ?"
    sheet_done: "Tu as fini toute ta fiche."
    begun: "commencée"
  own:
    belongs_to: "Ce livre appartient à"
    certificate: "Diplôme"
    awarded_to: "Décerné à"
    for_solving: "pour avoir résolu {count, plural, one {la grille} other {les # grilles}} de"
    signed: "Signature"
    tracker: "Mes progrès"
    tracker_lead: "Coche chaque grille que tu as résolue."
  symbols:
    rules.lines_and_boxes: "Remplis la grille avec les symboles {range}. Chacun figure une seule fois dans chaque ligne, chaque colonne et chaque bloc encadré."
    rules.givens: "Certains symboles sont déjà placés. Il n’y a aucun calcul à faire."
    rules.brief.lines_and_boxes: "Place les symboles {range}, une fois par ligne, par colonne et par bloc encadré."
    step.hidden_subset: "{in_group}, les symboles {digits} ne peuvent aller qu’en {cells} : ces cases ne contiennent donc rien d’autre."
    step.naked_subset: "{in_group}, les cases en {cells} ne peuvent contenir que {digits} : elles se partagent donc ces symboles."
    hint.how_far: "Après environ {count} symboles sur {total}."
    hint.stage_digit: "Enfin : un symbole"
    hint.one_left: "Une case n’a alors plus qu’un symbole possible."
    hint.idea.last_cell: "Quel symbole manque {in_group} ?"
    hint.idea.naked_single: "Élimine les symboles qui ne peuvent pas aller en {cell}. Il en reste un."
    hint.idea.naked_subset: "{in_group}, {digit_count} cases se partagent les symboles {digits}."
    hint.idea.hidden_subset: "{in_group}, les symboles {digits} ne peuvent aller que dans {digit_count} cases."
    hint.idea.xy_wing: "Essaie les deux symboles en {cell}. Chacun impose le {digits} dans une case liée à celle-ci."
    hint.idea.search: "Essaie chaque symbole en {cell}, jusqu’à ce que tous sauf un mènent à une contradiction."
    tips.one_number: "Prends un symbole à la fois et cherche où il peut aller dans chaque bloc."
    mistakes.guessing: "Écrire un symbole qui *pourrait* aller là. Attends qu’il *doive* y aller."
    example.lead: "Observe les cases ombrées. Les petits symboles sont des notes au crayon."
    play.all_right: "Jusqu’ici, tous les symboles sont justes."
    play.only_digit: "{cell} vaut forcément {digits} : tous les autres symboles figurent déjà dans les cases colorées."
    rules.lines_and_regions: "Remplis la grille avec les symboles {range}. Chacun figure une seule fois dans chaque ligne, chaque colonne et chaque région encadrée."
    rules.brief.lines_and_regions: "Place les symboles {range}, une fois par ligne, par colonne et par région encadrée."
