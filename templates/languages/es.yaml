# Spanish, machine-translated from en.yaml, which explains the keys.
locale: es
phrases:
  quote: {open: "«", close: "»"}
  calcudoku:
    name: Calcudoku
  sudoku:
    name: Sudoku
  kakuro:
    name: Kakuro
  killer:
    name: "Sudoku killer"
    rule: "Los números de cada *jaula* de línea discontinua deben sumar el número pequeño de su esquina. Ningún número puede repetirse dentro de una jaula."
    brief: "Cada jaula discontinua suma su número pequeño, sin repeticiones."
    tip: "Cada fila, columna y bloque suma lo mismo: 45 en una cuadrícula de 9×9. Suma sus jaulas para hallar una casilla que sobra o que sobresale."
    mistake: "Repetir un número en una jaula que dobla hacia otro bloque."
  jigsaw:
    name: "Sudoku irregular"
    tip: "Compara las primeras filas con las regiones que casi las llenan. Las casillas que sobresalen contienen lo mismo que las que faltan."
    mistake: "Perder de vista una región donde dobla una esquina."
  sudoku_x:
    name: "Sudoku X"
    rule: "Lo mismo vale para cada una de las dos *diagonales* sombreadas."
    brief: "Lo mismo vale para las dos diagonales sombreadas."
    tip: "Cuando las filas y los bloques no den nada, recorre las diagonales."
    mistake: "Olvidar las diagonales. Sin ellas hay más de una solución."
    falling:
      name: "la diagonal que baja desde la izquierda"
      in_name: "en la diagonal que baja desde la izquierda"
    rising:
      name: "la diagonal que baja desde la derecha"
      in_name: "en la diagonal que baja desde la derecha"
  samurai:
    name: "Sudoku samurái"
    rule: "El pasatiempo tiene varias de estas cuadrículas, que *se solapan*. Un bloque compartido cuenta en las dos, y lleva lo que descubras de una a otra."
    brief: "Esto vale para cada una de las cuadrículas solapadas."
    tip: "Cuando una cuadrícula no dé más, sigue en la vecina y vuelve por el bloque compartido."
    mistake: "Seguir una fila o columna más allá del borde de su cuadrícula."
  hyper:
    name: "Hipersudoku"
    rule: "Lo mismo vale para cada *ventana* sombreada."
    brief: "Lo mismo vale para cada ventana sombreada."
    tip: "En tres filas que cruzan dos ventanas, las nueve casillas blancas forman también una serie completa. Lo mismo vale para las columnas."
    mistake: "Olvidar las ventanas. Sin ellas hay más de una solución."
    only:
      name: "la ventana"
      in_name: "en la ventana"
    top_left:
      name: "la ventana superior izquierda"
      in_name: "en la ventana superior izquierda"
    top_right:
      name: "la ventana superior derecha"
      in_name: "en la ventana superior derecha"
    bottom_left:
      name: "la ventana inferior izquierda"
      in_name: "en la ventana inferior izquierda"
    bottom_right:
      name: "la ventana inferior derecha"
      in_name: "en la ventana inferior derecha"
  futoshiki:
    name: "Futoshiki"
    rule: "Un *signo* entre dos casillas apunta al número menor."
    brief: "Cada signo apunta al número menor."
    tip: "El 1 nunca está en el lado abierto de un signo, ni el número más alto en su punta."
    mistake: "Suponer que los números junto a un signo difieren solo en 1."
  skyscrapers:
    name: "Rascacielos"
    rule: "Cada número es la altura de una torre. Una *pista* fuera de la cuadrícula cuenta las torres que se ven desde allí; cada torre tapa a las más bajas que tiene detrás."
    rule_too: "En la fila 1 3 4 2 ves tres torres desde la izquierda (1, 3 y 4) y dos desde la derecha (2 y 4)."
    brief: "Son alturas de torres. Cada pista cuenta las que se ven desde allí; las altas tapan a las más bajas."
    tip: "Coloca primero las torres más altas. Hay una junto a cada pista 1, y lejos de cada pista alta."
    mistake: "Tomar una pista por una altura. Es un recuento."
  suguru:
    name: "Suguru"
    rule: "Completa cada *región* marcada con los números del 1 a su tamaño. Una región de tres casillas lleva 1, 2 y 3."
    rule_too: "Dos números iguales nunca se tocan, ni siquiera por una esquina."
    brief: "Cada región marcada va del 1 a su tamaño. Dos números iguales nunca se tocan, ni por una esquina."
    tip: "Empieza por las regiones más pequeñas. Una casilla que toca todos los sitios de un número en una región no puede llevar ese número."
    mistake: "Tratarlo como un sudoku. Un número puede repetirse en una fila o columna."
  word_search:
    name: "Sopa de letras"
    rule: "Busca cada palabra de la lista en la cuadrícula y rodéala."
    rule_clues: "Adivina la palabra de cada *pista* y rodéala en la cuadrícula. El número indica cuántas letras tiene."
    rule_some_clues: "Si una lista tiene *pistas*, adivina primero sus palabras. El número indica cuántas letras tienen."
    ways.kids: "Las palabras van en horizontal o hacia abajo."
    ways.easy: "Las palabras pueden ir en horizontal, hacia abajo o en diagonal hacia abajo."
    ways.medium: "Las palabras pueden ir en horizontal, hacia abajo o en diagonal, y pueden cruzarse."
    ways.hard: "Las palabras pueden ir en cualquier dirección, incluso al revés, y pueden cruzarse."
    rule_spaces: "Cada palabra aparece una sola vez, en línea recta y sin espacios ni signos."
    rule_secret: "Luego copia en las rayas, fila por fila, las primeras letras que sobren. Forman un *mensaje secreto*."
    rule_some_secret: "Si hay rayas bajo la lista, las primeras letras que sobren forman un *mensaje secreto*."
    secret: "Mensaje secreto"
    example_words: "luna, sol, nube, viento"
    lead: "Busca la primera letra de una palabra y mira las que la rodean."
    tip: "Empieza por las palabras más largas. Caben en menos sitios."
    tip_too: "Las letras raras y las dobles son las más fáciles de ver."
    mistake: "Rodear una palabra antes de comprobar su última letra."
    step: "{word} empieza en {cell} y va {way}."
    step_secret: "Las primeras letras que sobran forman {secret}."
    hint.lead: "Cada pista es para la palabra más difícil de ver. Lee las etapas de una en una. Las filas se cuentan desde arriba y las columnas desde la izquierda."
    hint.where: "{word} empieza {part}."
    hint.idea: "{word} va {way}."
    hint.answer: "{word} empieza en {cell}."
    band.kids_means: "En horizontal y hacia abajo."
    band.easy_means: "También en diagonal hacia abajo."
    band.medium_means: "También en las dos diagonales, y se cruzan."
    band.hard_means: "En las ocho direcciones, también al revés."
    band.expert_means: "Casi todas al revés o en diagonal, entre falsos comienzos."
    rules.promise: "Cada palabra aparece exactamente una vez en su cuadrícula."
  maze:
    name: "Laberinto"
    rule: "Traza una línea desde la entrada, arriba, hasta la salida. No cruces ninguna pared."
    rule_round: "Traza una línea desde la entrada, arriba, hasta el centro. No cruces ninguna pared."
    rule_some_round: "Un laberinto de anillos termina en su centro."
    rule_one_way: "Solo un camino llega al final. Los demás no tienen salida."
    lead: "En cada cruce, sigue los pasillos con la vista antes de dibujar."
    tip: "Marca cada pasillo sin salida para no probarlo dos veces."
    tip_too: "Si te atascas, avanza desde el final hasta que las dos líneas se junten."
    mistake: "Un pasillo que va hacia el final puede no tener salida. El bueno a menudo se aleja."
    step: "En el cruce de {cell}, ve {way}."
    last_step: "Sigue el pasillo hasta el final."
    in_ring: "el anillo {ring} desde fuera, hacia {hour, plural, one {la #} other {las #}} del reloj"
    hint.lead: "Lee las etapas de una en una. Las filas se cuentan desde arriba y las columnas desde la izquierda."
    hint.where: "A mitad de camino, la ruta está {part}."
    hint.answer: "A mitad de camino, la ruta pasa por {cell} y va {way}."
    band.kids_means: "Un camino corto y pasillos sin salida cortos."
    band.easy_means: "Algunos desvíos engañan."
    band.medium_means: "El camino serpentea y los desvíos son más largos."
    band.hard_means: "Un camino largo, con muchos desvíos tentadores."
    band.expert_means: "Los caminos más largos y los desvíos más profundos."
    rules.promise: "Cada laberinto tiene exactamente un camino."
  mixed:
    band.kids_means: "Para empezar."
    band.easy_means: "A veces hay que mirar con más atención."
    band.medium_means: "Exige pensar un poco."
    band.hard_means: "Exige paciencia y buen ojo."
    band.expert_means: "Un reto para expertos."
    stage_answer: "Por último: parte de la solución"
  way:
    right: "hacia la derecha"
    down_right: "hacia abajo a la derecha"
    down: "hacia abajo"
    down_left: "hacia abajo a la izquierda"
    left: "hacia la izquierda"
    up_left: "hacia arriba a la izquierda"
    up: "hacia arriba"
    up_right: "hacia arriba a la derecha"
  part:
    top_left: "arriba a la izquierda"
    top: "arriba en el centro"
    top_right: "arriba a la derecha"
    left: "a la izquierda, a media altura"
    middle: "cerca del centro"
    right: "a la derecha, a media altura"
    bottom_left: "abajo a la izquierda"
    bottom: "abajo en el centro"
    bottom_right: "abajo a la derecha"
  drag:
    words: "Palabras que buscar"
    spell_keys: "Arrastra de la primera letra de una palabra a la última, o toca las dos. Teclas: las flechas mueven e Intro marca cada extremo. {list}."
    spell_start: "Arrastra sobre una palabra, o toca su primera y su última letra."
    now_last: "Ahora elige la última letra de la palabra."
    found: "Encontrada: {word}. Faltan: {need}."
    not_listed: "{word} no está en la lista."
    first_letter: "La primera letra de «{word}» está en {cell}."
    secret: "El mensaje secreto: {word}"
    walk_keys: "Arrastra por los pasillos o toca un punto cercano. Teclas: las flechas avanzan y Retroceso vuelve. Si una flecha sirve para dos pasillos, Mayús toma el otro. {list}."
    walk_start: "Arrastra el punto por los pasillos."
    ways_on: "Desde aquí puedes ir {list}."
    dead_end: "No hay salida."
    on_route: "La ruta pasa por el círculo."
    off_route: "Has tomado un desvío equivocado. La ruta pasa por el círculo."
    press_to_go: "Pulsa Pista otra vez para ir allí."
  signs:
    add: "Suma"
    subtract: "Resta"
    multiply: "Multiplica"
    divide: "Divide"
    less: "Menor que"
    less_sum: "{smaller} es menor que {larger}"
  slides:
    puzzle: "Pasatiempo {number}"
    step: "Paso {number} de {count}"
    answer: "La solución"
    check: "¿Te ha salido igual?"
  child:
    operation.add: "sumar ({sign})"
    operation.subtract: "restar ({sign})"
    operation.multiply: "multiplicar ({sign})"
    operation.divide: "dividir ({sign})"
    rules.lines: "Escribe los números {range} en cada fila y en cada columna. Ninguno puede estar ahí dos veces."
    rules.brief.lines: "Escribe los números {range} en cada fila y en cada columna. Ninguno puede estar ahí dos veces."
    rules.lines_and_boxes: "Escribe los números {range} en cada fila, cada columna y cada caja de borde grueso. Ninguno puede estar ahí dos veces."
    rules.brief.lines_and_boxes: "Escribe los números {range} en cada fila, cada columna y cada caja de borde grueso. Ninguno puede estar ahí dos veces."
    rules.lines_and_regions: "Escribe los números {range} en cada fila, cada columna y cada *región* de borde grueso. Ninguno puede estar ahí dos veces."
    rules.brief.lines_and_regions: "Escribe los números {range} en cada fila, cada columna y cada *región* de borde grueso. Ninguno puede estar ahí dos veces."
    rules.numbers_listed: "Escribe {list} en cada fila y en cada columna. Ninguno puede estar ahí dos veces."
    rules.numbers_shown: "Mira los números de encima de la cuadrícula. Escríbelos en cada fila y en cada columna. Ninguno puede estar ahí dos veces."
    rules.givens: "Algunos números ya están puestos. No hay que hacer cuentas."
    rules.cage_shown: "Las casillas dentro de un borde grueso son una *jaula*. Sus números tienen que dar el número de la esquina. El signo te dice cómo{pictured, select, yes {} other {: {operations}}}."
    rules.brief.cage_shown: "Las casillas dentro de un borde grueso son una *jaula*. Sus números tienen que dar el número de la esquina. El signo te dice cómo{pictured, select, yes {} other {: {operations}}}."
    rules.cage_hidden: "Las casillas dentro de un borde grueso son una *jaula*. Sus números tienen que dar el número de la esquina. Averigua cómo: {operations}."
    rules.brief.cage_hidden: "Las casillas dentro de un borde grueso son una *jaula*. Sus números tienen que dar el número de la esquina. Averigua cómo: {operations}."
    rules.cage_add: "Las casillas dentro de un borde grueso son una *jaula*. Suma sus números. Tiene que salir el número de la esquina."
    rules.brief.cage_add: "Las casillas dentro de un borde grueso son una *jaula*. Suma sus números. Tiene que salir el número de la esquina."
    rules.cage_subtract: "Las casillas dentro de un borde grueso son una *jaula*. En cada jaula, quita el número menor del mayor. Tiene que salir el número de la esquina."
    rules.brief.cage_subtract: "Las casillas dentro de un borde grueso son una *jaula*. En cada jaula, quita el número menor del mayor. Tiene que salir el número de la esquina."
    rules.cage_divide: "Las casillas dentro de un borde grueso son una *jaula*. En cada jaula, divide el número mayor entre el menor. Tiene que salir el número de la esquina."
    rules.brief.cage_divide: "Las casillas dentro de un borde grueso son una *jaula*. En cada jaula, divide el número mayor entre el menor. Tiene que salir el número de la esquina."
    rules.cage_multiply: "Las casillas dentro de un borde grueso son una *jaula*. Multiplica sus números. Tiene que salir el número de la esquina."
    rules.brief.cage_multiply: "Las casillas dentro de un borde grueso son una *jaula*. Multiplica sus números. Tiene que salir el número de la esquina."
    rules.cage_pairs: "Con {signs}, {which, select, subtract {quita el número menor del mayor} divide {divide el número mayor entre el menor} other {empieza por el número mayor}}."
    rules.brief.cage_pairs: "Con {signs}, {which, select, subtract {quita el número menor del mayor} divide {divide el número mayor entre el menor} other {empieza por el número mayor}}."
    rules.cage_repeats: "Una jaula que gira puede tener un número dos veces, pero no en la misma fila o columna."
    rules.brief.cage_repeats: "Una jaula que gira puede tener un número dos veces, pero no en la misma fila o columna."
    rules.cage_single: "Si una jaula es de una sola casilla, copia su número."
    rules.brief.cage_single: "Si una jaula es de una sola casilla, copia su número."
    rules.run_sum: "Las casillas blancas seguidas son un *tramo*. Tienen que sumar el número de su izquierda o de encima."
    rules.brief.run_sum: "Las casillas blancas seguidas son un *tramo*. Tienen que sumar el número de su izquierda o de encima."
    rules.run_repeats: "No pongas un número dos veces en un tramo."
    rules.brief.run_repeats: "No pongas un número dos veces en un tramo."
    killer.brief: "Las casillas dentro de una línea de puntos son una *jaula*. Tienen que sumar el número de la esquina. No repitas un número en una jaula."
    killer.rule: "Las casillas dentro de una línea de puntos son una *jaula*. Tienen que sumar el número de la esquina. No repitas un número en una jaula."
    skyscrapers.brief: "Cada número es una torre de esa altura. El número de fuera dice cuántas torres ves desde ahí. Las altas tapan a las bajas."
    suguru.brief: "Las casillas dentro de un borde grueso son una *región*. Una región de 3 casillas lleva 1, 2 y 3, y así con todas. Dos números iguales nunca se tocan, ni por una esquina."
    step.single_cage: "La jaula de {cell} es de una sola casilla. Copia su número: {digits}."
    step.last_cell: "{in_group} solo falta el {digits}. Escríbelo en {cell}."
    step.hidden_single: "¿Dónde cabe el {digits} {in_group}? Solo en {cell}. En otro sitio chocaría con otro {digits}."
    step.hidden_single_in_line: "¿Dónde cabe el {digits} {in_group}? Solo {in_place}. En otro sitio chocaría con otro {digits}."
    step.naked_single: "{witnesses} ya {count, plural, one {tiene} other {tienen}} {lost}. Así que en {cell} va el {digits}."
    step.last_in_clue: "{group} ya tiene {placed}. ¿Qué le falta? {working}. Escribe {digits} en {last}."
    step.ways_left: "Con los números que aún caben, {group} solo puede ser {ways}."
    step.one_combination: "Así que en cada casilla vacía va un {allowed}. Apúntalo en pequeñito."
    example.lead: "Mira las casillas sombreadas. Los números diminutos dicen qué podría ir en una casilla."
    tips.single: "Empieza por las jaulas de una sola casilla."
    tips.add: "Busca sumas pequeñas. Dos casillas que suman 3 son siempre 1 y 2."
    tips.subtract: "Al restar, piensa cuánto va de un número al otro."
    tips.multiply: "Repasa las tablas. ¿Qué dos números dan el de la esquina?"
    tips.divide: "Al dividir no puede sobrar nada."
    mistakes.heading: "Cuidado"
    mistakes.repeats: "Una jaula que gira puede tener un número dos veces, pero no en la misma fila o columna."
    mistakes.order: "El número mayor puede ir en cualquiera de las dos casillas."
    mistakes.lines: "¿Te sale la cuenta? Mira también la fila y la columna."
    mistakes.boxes: "Mira la caja, además de la fila y la columna."
    mistakes.run_repeats: "Dos casillas que suman 4 nunca son 2 y 2."
    mistakes.guessing: "No adivines. Espera a estar *seguro*."
    tables.lead: "Busca el número de la esquina de tu jaula. Al lado están todas las formas de hacerlo."
    tables.add: "Sumar {count} números"
    tables.subtract: "Restar"
    tables.multiply: "Multiplicar {count} números"
    tables.divide: "Dividir"
    hint.idea.single_cage: "Una jaula de una casilla te dice su número."
    hint.idea.naked_single: "¿Qué números no caben en {cell}? Solo queda uno."
    hint.idea.one_combination: "{group} solo sale de una forma. ¿Cuál?"
    step.hidden_single_by_notes: "¿Dónde cabe el {digits} {in_group}? Mira también los números diminutos. Solo cabe en {cell}."
    step.hidden_single_by_notes_in_line: "¿Dónde cabe el {digits} {in_group}? Mira también los números diminutos. Solo cabe {in_place}."
  band:
    kids: Infantil
    easy: Fácil
    medium: Medio
    hard: Difícil
    expert: Experto
    range: "{from} a {to}"
    kids_means: Un paso sencillo lleva al siguiente.
    easy_means: De vez en cuando hay que fijarse más.
    medium_means: Conviene anotar a lápiz los números posibles.
    hard_means: Hay que combinar varias pistas a la vez.
    expert_means: Exige razonamientos más largos.
  title:
    book: Pasatiempos
    issue: "N.º {issue}"
  heading:
    contents: Índice
    introduction: Introducción
    rules: Cómo se juega
    answers: Soluciones
    section_answers: "{section}: soluciones"
    closing: Epílogo
    notes: Notas
    worked_example: Paso a paso
    hints: Ayudas
    tables: Combinaciones
  imprint:
    copyright: "© {holder}"
    publisher: "Publicado por {publisher}"
    checked: Cada pasatiempo de este libro tiene una única solución y se puede resolver solo con lógica.
    checked_with_search: Cada pasatiempo de este libro tiene una única solución.
  cover:
    count: "{count, plural, one {# pasatiempo} other {# pasatiempos}}"
    lowest_band: "Iniciación"
    large_print: "Letra grande"
  opener:
    part: "Parte {number}"
  contents:
    puzzles: "{count, plural, one {Juego {first}} other {Juegos {first}–{last}}}"
  puzzle:
    answer: "Solución p. {page}"
    answer_in_key: "Solucionario p. {page}"
    time: "Tiempo"
  answers:
    page: "p. {page}"
  operation:
    add: "sumar ({sign})"
    subtract: "restar ({sign})"
    multiply: "multiplicar ({sign})"
    divide: "dividir ({sign})"
  rules:
    range: "del 1 al {top}"
    range_for_size: "del 1 al {top} si es de {top}×{top}"
    range_any: "del 1 al tamaño de la cuadrícula (del 1 al {top} si es de {top}×{top})"
    lines: "Completa la cuadrícula con los números {range}. Cada uno aparece una sola vez en cada fila y en cada columna."
    lines_and_boxes: "Completa la cuadrícula con los números {range}. Cada uno aparece una sola vez en cada fila, cada columna y cada bloque marcado."
    lines_and_regions: "Completa la cuadrícula con los números {range}. Cada uno aparece una sola vez en cada fila, cada columna y cada región marcada."
    letters_and_boxes: "Completa cada cuadrícula con las letras que tiene debajo. Cada una aparece una sola vez en cada fila, cada columna y cada bloque marcado."
    letters_and_regions: "Completa cada cuadrícula con las letras que tiene debajo. Cada una aparece una sola vez en cada fila, cada columna y cada región marcada."
    givens: Algunos números ya están puestos. No hay que hacer cuentas.
    cage_shown: "Los números de cada *jaula* de borde grueso deben dar el resultado de su esquina. El signo indica si hay que {operations}."
    cage_hidden: "Los números de cada *jaula* de borde grueso deben dar el resultado de su esquina. Tienes que averiguar si hay que {operations}."
    cage_some_hidden: Si una jaula de varias casillas no lleva signo, tienes que averiguar cuál es.
    cage_add: "Los números de cada *jaula* de borde grueso deben sumar el resultado de su esquina."
    cage_subtract: "En cada *jaula* de borde grueso, el número mayor menos el menor debe dar el resultado de su esquina."
    cage_multiply: "Los números de cada *jaula* de borde grueso, multiplicados, deben dar el resultado de su esquina."
    cage_divide: "En cada *jaula* de borde grueso, el número mayor dividido entre el menor debe dar el resultado de su esquina."
    cage_pairs: "Una jaula con {signs} tiene dos casillas. Empieza por el número mayor, esté en la casilla que esté."
    cage_repeats: Un número puede repetirse en una jaula, pero no en la misma fila o columna.
    cage_single: En una jaula de una sola casilla va directamente su resultado.
    white_cells: Escribe un número del 1 al 9 en cada casilla blanca.
    run_sum: "Cada *tramo* de casillas blancas debe sumar lo que indica su pista: la de su izquierda si es horizontal y la de encima si es vertical."
    run_repeats: Ningún número puede repetirse dentro de un tramo.
    unsolved: "Ejemplo ({size})"
    solved: "Solución ({size})"
    bands: Niveles de dificultad
    promise: Cada pasatiempo tiene una única solución y nunca hace falta adivinar.
    promise_with_search: Cada pasatiempo tiene una única solución. Los marcados con † requieren algo de tanteo.
    brief:
      lines: "Coloca los números {range}, sin repetirlos en ninguna fila ni columna."
      lines_and_boxes: "Coloca los números {range}, sin repetirlos en ninguna fila, columna ni bloque marcado."
      lines_and_regions: "Coloca los números {range}, sin repetirlos en ninguna fila, columna ni región marcada."
      cage_shown: "Los números de cada jaula marcada dan su resultado con el signo indicado: {operations}."
      cage_hidden: "Los números de cada jaula marcada dan su resultado con {operations}; averigua con cuál."
      cage_some_hidden: Si no hay signo, averígualo.
      cage_add: Los números de cada jaula marcada suman su resultado.
      cage_subtract: En cada jaula marcada, el número mayor menos el menor da el resultado.
      cage_multiply: Los números de cada jaula marcada, multiplicados, dan su resultado.
      cage_divide: En cada jaula marcada, el número mayor dividido entre el menor da el resultado.
      cage_pairs: "Con {signs}, empieza por el número mayor."
      cage_repeats: Un número puede repetirse en una jaula, pero no en una fila o columna.
      cage_single: Una jaula de una casilla contiene su resultado.
      white_cells: Coloca números del 1 al 9 en las casillas blancas.
      run_sum: Cada tramo suma lo que indica la pista de su izquierda o de encima.
      run_repeats: Ningún número se repite en un tramo.
    numbers_listed: "Completa la cuadrícula con los números {list}. Cada uno aparece una sola vez en cada fila y cada columna."
    numbers_shown: "Completa cada cuadrícula con los números indicados encima. Cada uno aparece una sola vez en cada fila y cada columna."
    numbers_instead: "Si hay números encima de una cuadrícula, usa esos en su lugar."
    numbers_divide: "En una jaula {sign}, uno de los dos números se divide entre el otro, pero nunca entre 0."
    numbers_negative: "Un resultado negativo va entre paréntesis, como (−3)."
  worksheet:
    title: Ficha de pasatiempos
    name: Nombre
    class: Clase
    date: Fecha
    week: "Semana {issue}"
    others: "El resto de la clase"
  daily:
    title: Pasatiempo del día
    date_fields: EEEEdMMMMy
    solution_date_fields: EEEEdMMM
    solutions: "{count, plural, one {Solución} other {Soluciones}} del {date}"
    proof: "{title}: pruebas de imprenta"
    previous_solutions: Soluciones anteriores
    byline: "por {author}"
    opens_on: "Estos pasatiempos estarán disponibles el {date}."
    index_earlier: Días anteriores
    index_late: "Los pasatiempos de hoy aún no están. Estos son los más recientes."
    index_empty: Los primeros pasatiempos llegarán pronto.
  name:
    cells_in_row: "la fila {line}, {count, plural, one {columna} other {columnas}} {places}"
    cells_in_column: "la columna {line}, {count, plural, one {fila} other {filas}} {places}"
    and_also: "; "
    at_cell: "de {cell}"
    row: "la fila {number}"
    in_row: "en la fila {number}"
    column: "la columna {number}"
    in_column: "en la columna {number}"
    rows: "{count, plural, one {la fila} other {las filas}} {numbers}"
    columns: "{count, plural, one {la columna} other {las columnas}} {numbers}"
    cage: "la jaula {clue} {where}"
    in_cage: "en la jaula {clue} {where}"
    run_across: "el tramo horizontal de suma {sum} {where}"
    in_run_across: "en el tramo horizontal de suma {sum} {where}"
    run_down: "el tramo vertical de suma {sum} {where}"
    in_run_down: "en el tramo vertical de suma {sum} {where}"
    box: "el bloque {place}"
    in_box: "en el bloque {place}"
    box_at: "el bloque de {cell}"
    in_box_at: "en el bloque de {cell}"
    box_place:
      top_left: superior izquierdo
      top_centre: superior central
      top_right: superior derecho
      middle_left: central izquierdo
      middle_centre: central
      middle_right: central derecho
      bottom_left: inferior izquierdo
      bottom_centre: inferior central
      bottom_right: inferior derecho
    in_lines: "en {lines}"
    region: "la región de {cell}"
    in_region: "en la región de {cell}"
    of_grid: "{part} de la cuadrícula {place}"
    grid_place:
      top_left: "superior izquierda"
      top_right: "superior derecha"
      middle_centre: "central"
      bottom_left: "inferior izquierda"
      bottom_right: "inferior derecha"
    sign: "el signo de {cells}"
    in_sign: "en el signo de {cells}"
    block: "el cuadro de 2×2 que empieza en {cell}"
    in_block: "en el cuadro de 2×2 que empieza en {cell}"
    neighbours: "las casillas vecinas"
    seen_from:
      left: "{count, plural, one {# torre} other {# torres}} desde la izquierda"
      right: "{count, plural, one {# torre} other {# torres}} desde la derecha"
      top: "{count, plural, one {# torre} other {# torres}} desde arriba"
      bottom: "{count, plural, one {# torre} other {# torres}} desde abajo"
  step:
    single_cage: "La casilla de {cell} tiene una pista para ella sola, así que es un {digits}."
    last_cell: "{in_group} solo falta el {digits}, así que va en {cell}."
    hidden_single: "{in_group}, el {digits} tiene que ir en {cell}: en cualquier otra de sus casillas vacías chocaría con otro {digits}."
    hidden_single_by_notes: "{in_group}, el {digits} está descartado en todas las casillas vacías menos una, así que va en {cell}."
    hidden_single_in_line: "{in_group}, el {digits} solo cabe {in_place}: en cualquier otro sitio chocaría con otro {digits}."
    hidden_single_by_notes_in_line: "{in_group}, el {digits} está descartado en todas partes menos {in_place}."
    naked_single: "En {cell} tiene que ir el {digits}, porque {witnesses} ya {count, plural, one {contiene} other {contienen}} {lost}."
    naked_single_from_notes: "En {cell} podría ir {could_be}, pero {witnesses} ya {count, plural, one {contiene} other {contienen}} {lost}. Así que va el {digits}."
    naked_single_noted: "Para {cell} solo queda el {digits}."
    last_in_clue: "{group} ya contiene {placed}, así que en {last} va el {digits}: {working}."
    last_in_clue_choice: "{group} ya contiene {placed}, así que necesita un {options} en {last}. Ahí ya solo cabe el {digits}: {working}."
    last_in_clue_open: "{group} ya contiene {placed}, así que en {last} va un {options}."
    ways: "{group} solo puede ser {ways}."
    ways_left: "Con lo que aún cabe en sus casillas, {group} solo puede ser {ways}."
    ways_many: "Aún hay {count} maneras de formar {group}."
    ways_countless: "Piensa en el mínimo y el máximo que pueden dar las casillas {in_group}."
    one_combination: "Así que en cada una de sus casillas vacías va un {allowed}."
    combinations: "Así que en ninguna de sus casillas vacías va un {lost}."
    required_digit: "En todo caso necesita el {digits}, que solo cabe en {cell}."
    fillings: "Al encajar los números en sus casillas, queda lo siguiente: {list}."
    cage_claim: "Se rellene como se rellene, lleva {digit_count, plural, one {el} other {los números}} {digits} {in_other}."
    house_claim: "{in_group}, todos los sitios que quedan para el {digits} están {in_other}, así que no hay otro sitio para el {digits} {in_other}."
    naked_subset: "{in_group}, las casillas de {cells} solo admiten {digits}, así que se reparten esos números."
    hidden_subset: "{in_group}, los números {digits} solo caben en {cells}, así que esas casillas no admiten ningún otro."
    line_total: "Los números de {lines} suman {whole}. Las demás jaulas aportan {known}, lo que deja {remainder} para {other}, concretamente en {cells}."
    line_product: "El producto de los números de {lines} es {whole}. Las demás jaulas aportan {known}, lo que deja {remainder} para {other}, concretamente en {cells}."
    block_totals: "Toma las casillas vacías de {block}. A sus sumas horizontales les faltan {across} en total, y a las verticales, {down}."
    block_one: "Solo la casilla de {first} cuenta en un total y no en el otro, así que vale {remainder}."
    block_pair: "Solo las casillas de {first} y de {second} cuentan en un total y no en el otro, así que suman {remainder}."
    block_difference: "Solo las casillas de {first} y de {second} cuentan cada una en un único total, así que la primera menos la segunda da {remainder}."
    fish: "En {base}, el {digits} solo cabe en {cover}. Así que el {digits} de {cover} tiene que estar en esos cruces."
    xy_wing: "En {cell} va un {first} o un {second}. Si es un {first}, el {digits} va en {first_wing}; si es un {second}, va en {second_wing}. Así que una de esas dos casillas lleva el {digits}."
    chain_start: "Supón que en {cell} estuviera el {digits}."
    link_last_digit: "Entonces, para {cell} solo quedaría el {digits}."
    link_last_place: "Entonces, {in_group}, el {digits} tendría que ir en {cell}."
    link_arithmetic: "Entonces, {group} necesitaría el {digits} en {cell}."
    chain_same_cell: "Pero esa es la casilla de partida, así que ahí no va el {digits}."
    chain_twice: "El {digits} saldría dos veces {in_group}, así que no va en {cell}."
    search: "Ningún razonamiento corto decide la casilla de {cell}, que podría ser {options}. Por tanteo se ve que solo el {digits} lleva a una solución."
    singles: "Ahora saltan a la vista: {list}."
    rules_out: "Eso descarta {list}."
    digits_at: "{digits} en {cells}"
    house_sum: "{in_area}, los números suman {area_sum}{area_count, plural, one {} other { en total}}."
    leftovers: "Las casillas {in_area} contienen lo mismo que {area_count, plural, one {la región que está} other {las # regiones que están}} allí en su mayor parte. Así que lo que sobra debe coincidir: {inside} por un lado, y {outside} por el otro."
    hidden_house: "{in_area} caben {area_count} series completas, y todas menos una están {in_houses}. Así que las demás casillas forman también una serie completa."
    must_go: "Entonces el {digits} tiene que ir en {cell}."
    common_peer: "{in_group}, el {digits} solo cabe en {cells}. Así que ninguna casilla que las vea todas lleva el {digits}."
    house_sum_left: "A las casillas vacías les falta aún {need}."
    innies: "Las jaulas que tienen allí todas sus casillas vacías necesitan {known}, lo que deja {remainder} para {cells}."
    outies: "Las jaulas que cubren esas casillas necesitan {known}, lo que deja {remainder} para lo que sobresale, en {cells}."
    sign: "Según el signo, el número de {smaller} es menor que el de {larger}."
    sign_at_most: "El mayor es {choices, plural, one {} other {como mucho }}{bound}."
    sign_at_least: "El menor es {choices, plural, one {} other {al menos }}{bound}."
    two_signs_above: "El número de {cell} es mayor que los dos de {both}, que son dos distintos de entre {options}."
    two_signs_below: "El número de {cell} es menor que los dos de {both}, que son dos distintos de entre {options}."
    view_of_one: "{in_group} ves solo {seen}, así que la más alta va primero: en {cell} va el {digits}."
    view_of_all: "{in_group} ves las {seen}, así que suben en orden: en {cell} va el {digits}."
    facing_views: "{in_group}, las pistas {near} y {far} cuentan todas las torres, y la más alta dos veces. Así que es la torre número {near}: en {cell} va el {digits}."
    view_distance: "{in_group} debes ver {seen}, así que las altas no pueden estar cerca de ese extremo."
    skylines: "{in_group} debes ver {seen}. Al probar los órdenes aún posibles queda {list}."
  hint:
    lead: Cada ayuda se refiere al punto más difícil de su pasatiempo. Lee los pasos de uno en uno. Las filas se cuentan desde arriba y las columnas desde la izquierda.
    lead_with_border: Cada ayuda se refiere al punto más difícil de su pasatiempo. Lee los pasos de uno en uno. Las filas se cuentan desde arriba y las columnas desde la izquierda, sin el borde de pistas.
    stage_where: "Primero: dónde mirar"
    stage_idea: "Después: la idea"
    stage_digit: "Por último: un número"
    near_the_start: "Al principio."
    how_far: "Tras unos {count} de {total} números."
    look_at_group: "Fíjate {in_group}."
    look_in_area: "Fíjate {in_area}."
    look_at_cell: "Fíjate en {cell}."
    pencil_marks: "Anota {list}."
    leaves: "Eso deja {list}."
    one_place: "Al {digits} le queda entonces un solo sitio {in_group}."
    one_left: "A una casilla le queda entonces un solo número."
    fill_first: "Rellena antes {cells}."
    then_look: "Sigue después {in_group}."
    digit: "En {cell} va el {digits}."
    idea:
      single_cage: Una casilla con una pista para ella sola se rellena sin pensar.
      last_cell: "¿Qué número falta {in_group}?"
      hidden_single: "¿Dónde puede ir el {digits} {in_group}?"
      naked_single: "Descarta los números que no pueden ir en {cell}. Queda uno."
      last_in_clue: "¿Qué necesita la última casilla vacía {in_group}?"
      one_combination: "Solo una combinación de números puede formar {group}."
      combinations: "Anota las maneras de formar {group}. ¿Qué números no salen en ninguna?"
      required_digit: "Todas las maneras de formar {group} usan el {digits}. ¿Dónde puede ir?"
      fillings: "Anota las maneras de formar {group} y prueba cada una casilla por casilla."
      cage_claim: "Rellenes como rellenes {group}, lleva {digit_count, plural, one {el} other {los números}} {digits} {in_other}."
      house_claim: "{in_group}, el {digits} tiene que estar {in_other}. ¿Qué descarta eso?"
      naked_subset: "{in_group}, {digit_count} casillas se reparten los números {digits}."
      hidden_subset: "{in_group}, los números {digits} solo caben en {digit_count} casillas."
      line_total: "Todas las filas y columnas completas suman lo mismo. ¿Cuánto queda para {other}?"
      line_product: "Todas las filas y columnas completas tienen el mismo producto. ¿Cuánto queda para {other}?"
      block_sum: "Las casillas junto a {cell} están casi cerradas. Suma sus pistas horizontales y luego las verticales. ¿De qué se compone la diferencia?"
      fish: "Marca dónde puede ir el {digits} {in_group} y busca líneas paralelas con los mismos sitios."
      xy_wing: "Prueba los dos números en {cell}. Cada uno obliga a poner el {digits} en una casilla conectada con esa."
      chain: "Supón que en {cell} va el {digits} y sigue las consecuencias."
      search: "Prueba cada número en {cell} hasta que todos menos uno lleven a una contradicción."
      house_sum: "{in_area}, los números suman {area_sum}{area_count, plural, one {} other { en total}}. Suma las jaulas que hay allí. ¿Qué falta o qué sobra?"
      leftovers: "Las casillas {in_area} contienen lo mismo que {area_count, plural, one {la región que está} other {las # regiones que están}} allí en su mayor parte. Compara lo que sobra a cada lado."
      hidden_house: "{in_area} caben {area_count} series completas, y todas menos una están {in_houses}. ¿Qué dice eso de las demás casillas?"
      common_peer: "Marca dónde puede ir el {digits} {in_group}. ¿Qué otra casilla ve todos esos sitios?"
      sign: "¿Cuál es el mínimo y el máximo de las dos casillas {in_group}?"
      two_signs: "El número de {cell} es mayor que sus dos vecinos de una línea, o menor que ambos, y esos dos deben ser distintos."
      view_extreme: "¿Qué dice una pista 1, o la más alta posible, {in_group}?"
      facing_views: "Suma las dos pistas {in_group}. ¿Dónde está la torre más alta?"
      view_distance: "{in_group}, ¿a qué distancia de la pista pueden estar las torres altas?"
      skylines: "Prueba los órdenes aún posibles {in_group}. ¿Cuáles cumplen las pistas?"
    pencil_clues: "Anota lo que cada pista permite en sus propias casillas."
  example:
    lead: Fíjate en las casillas sombreadas. Los números pequeños son notas a lápiz.
    lead_with_border: Fíjate en las casillas sombreadas. Los números pequeños son notas a lápiz. Las filas y las columnas se cuentan sin el borde de pistas.
    lead_darker: "Fíjate en las casillas más oscuras."
    lead_without_notes: "Fíjate en las casillas sombreadas."
    lines: "Las filas van de lado a lado y las columnas de arriba abajo. Sus números están al borde."
  tips:
    heading: Consejos
    single: Rellena primero las jaulas de una sola casilla.
    add: "Las sumas muy pequeñas o muy grandes tienen pocas combinaciones: 3 en dos casillas es siempre 1 y 2."
    subtract: La diferencia más grande necesita el número menor y el mayor.
    multiply: Piensa qué números dividen un producto. Un 3 solo puede formar parte de un múltiplo de 3.
    divide: Pocas parejas dan una división exacta, y muchas de ellas llevan un 1.
    one_number: Toma los números de uno en uno y mira dónde pueden ir en cada bloque.
    full_lines: Fíjate en las filas y columnas que están casi completas.
    extreme_sums: "Apréndete las sumas con una sola combinación: en dos casillas, 3 es 1 y 2, y 17 es 8 y 9."
    crossings: Donde se cruzan dos tramos va un número que sirva para los dos.
  mistakes:
    heading: Errores frecuentes
    repeats: Olvidar que una jaula con un recodo puede llevar un número repetido.
    order: Suponer que el número mayor va primero. Puede estar en cualquiera de las dos casillas.
    lines: Rellenar bien una jaula, pero repetir un número en una fila o columna.
    boxes: Comprobar la fila y la columna, pero no el bloque.
    run_repeats: "Repetir un número en un tramo: 4 en dos casillas nunca es 2 y 2."
    guessing: Escribir un número que *podría* ir ahí. Espera hasta que *tenga* que ir.
  tables:
    lead: Cada entrada da un resultado y las combinaciones de números que lo forman, en cualquier orden.
    lead_bent: Una combinación en cursiva repite un número, así que necesita una jaula con un recodo.
    add: "Sumas en {count} casillas"
    subtract: "Diferencias en {count} casillas"
    multiply: "Productos en {count} casillas"
    divide: "Cocientes en {count} casillas"
  play:
    choose: "Elige un pasatiempo"
    numbers: "Números"
    notes: "Notas"
    clear: "Borrar"
    undo: "Deshacer"
    redo: "Rehacer"
    reset: "Reiniciar"
    hint: "Pista"
    check: "Revisar"
    cage: "Jaula"
    run: "Tramo"
    box: "Bloque"
    next: "Siguiente"
    timer: "Reloj"
    show_clashes: "Marcar conflictos"
    keys: "Teclas: las flechas mueven, un número rellena, Supr borra. {list}."
    empty: "vacía"
    reading: "{group}: {cells}."
    wrong: "El {digits} de {cell} está mal."
    all_right: "De momento todos los números están bien."
    completes: "{group} tiene una casilla vacía. Solo el {digits} en {cell} da el resultado sin repetir."
    only_digit: "{cell} tiene que ser {digits}: todos los demás números ya están en las casillas resaltadas."
    press_again: "Pulsa Pista otra vez para escribirlo."
    not_yet: "La cuadrícula está llena, pero algo aún no cuadra."
    solved: "¡Resuelto!"
    solved_in: "¡Resuelto en {time}!"
    needs_script: "Estos pasatiempos necesitan JavaScript."
    region: "Región"
    two_figures: "A partir del 10, teclea rápido las dos cifras."
    less: "Signos"
    view: "Pistas"
    minus: "Para un número negativo, teclea antes -."
    press_to_note: "Pulsa Pista otra vez para anotar lo que queda."
    press_to_rub_out: "Pulsa otra vez para vaciar esa casilla."
    was_reset: "La cuadrícula vuelve a estar vacía. Deshacer la recupera."
    lost_note: "En las notas de {cell} falta lo que va ahí."
    not_saved: "Este navegador no guarda tu progreso, así que deja la página abierta."
    no_such_puzzle: "En este archivo no hay ningún pasatiempo {code}."
    no_such_sheet: "Ninguna hoja tiene aquí el código {code}. Vuelve a mirar la tuya."
    sheet_whose: "¿De quién es esta hoja?"
    sheet_code: "Escribe el código que hay arriba en tu hoja."
    sheet_open: "Empezar"
    sheet_other: "¿No eres tú?"
    sheet_done: "Has terminado toda tu hoja."
    begun: "empezado"
  own:
    belongs_to: "Este libro pertenece a"
    certificate: "Diploma"
    awarded_to: "Otorgado a"
    for_solving: "por resolver {count, plural, one {el pasatiempo} other {los # pasatiempos}} de"
    signed: "Firma"
    tracker: "Mi progreso"
    tracker_lead: "Marca cada pasatiempo que hayas resuelto."
  symbols:
    rules.lines_and_boxes: "Completa la cuadrícula con los símbolos {range}. Cada uno aparece una sola vez en cada fila, cada columna y cada bloque marcado."
    rules.givens: "Algunos símbolos ya están puestos. No hay que hacer cuentas."
    rules.brief.lines_and_boxes: "Coloca los símbolos {range}, sin repetirlos en ninguna fila, columna ni bloque marcado."
    step.hidden_subset: "{in_group}, los símbolos {digits} solo caben en {cells}, así que esas casillas no admiten ningún otro."
    step.naked_subset: "{in_group}, las casillas de {cells} solo admiten {digits}, así que se reparten esos símbolos."
    hint.how_far: "Tras unos {count} de {total} símbolos."
    hint.stage_digit: "Por último: un símbolo"
    hint.one_left: "A una casilla le queda entonces un solo símbolo."
    hint.idea.last_cell: "¿Qué símbolo falta {in_group}?"
    hint.idea.naked_single: "Descarta los símbolos que no pueden ir en {cell}. Queda uno."
    hint.idea.naked_subset: "{in_group}, {digit_count} casillas se reparten los símbolos {digits}."
    hint.idea.hidden_subset: "{in_group}, los símbolos {digits} solo caben en {digit_count} casillas."
    hint.idea.xy_wing: "Prueba los dos símbolos en {cell}. Cada uno obliga a poner el {digits} en una casilla conectada con esa."
    hint.idea.search: "Prueba cada símbolo en {cell} hasta que todos menos uno lleven a una contradicción."
    tips.one_number: "Toma los símbolos de uno en uno y mira dónde pueden ir en cada bloque."
    mistakes.guessing: "Escribir un símbolo que *podría* ir ahí. Espera hasta que *tenga* que ir."
    example.lead: "Fíjate en las casillas sombreadas. Los símbolos pequeños son notas a lápiz."
    play.all_right: "De momento todos los símbolos están bien."
    play.only_digit: "{cell} tiene que ser {digits}: todos los demás símbolos ya están en las casillas resaltadas."
    rules.lines_and_regions: "Completa la cuadrícula con los símbolos {range}. Cada uno aparece una sola vez en cada fila, cada columna y cada región marcada."
    rules.brief.lines_and_regions: "Coloca los símbolos {range}, sin repetirlos en ninguna fila, columna ni región marcada."
