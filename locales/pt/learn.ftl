learn_title = Aprender · 2048
learn_title_with_name = { $name } · Aprender · 2048
learn_board = Tabuleiro de prática

## The list

daily_about = Todo dia, um novo
daily_clean = Resolvido de primeira
daily_helped = Resolvido
puzzle_streak = Sequência de problemas
streak_about = Quantos seguidos?
streak_best_so_far = Seu recorde: { $solved }
streak_under_way = Continue de { $solved }
endgames_note = Treine a última etapa
endgames_about = Cada final é a última etapa antes de uma peça grande: faça mais um 512 e junte a cadeia. Cada tentativa começa diferente, e o tutor avalia cada jogada depois que você a faz.
endgames_download = A partir de 8192, o tutor precisa de mais um download. Depois, todos funcionam offline.
endgame_tally = { $tries ->
    [0] Ainda não tentado.
   *[other] Conseguiu { $made } de { $tries }.
}
best_match = Melhor coincidência: { $percent }%.
retry_title = Problemas errados
retry_count = Para refazer: { $count }
best_tile_question = Qual é a maior peça que você já fez?
best_tile_answer = { $group ->
    [to-512] 256 ou menos
    [to-2048] 512 ou 1024
    [to-8192] 2048 ou 4096
   *[beyond] 8192 ou mais
}
change_level = Mudar meu nível
suggest_focus = Para o seu foco: { $lesson }
suggest_first = Comece aqui: { $lesson }
suggest_endgames = Treinar um final
suggest_next = Próxima lição: { $lesson }
suggest_stars = Ganhe três estrelas: { $lesson }
suggest_today = Resolva o problema do dia
suggest_streak = Começar uma sequência de problemas
loading_lessons = Carregando as lições…
group_heading = { $group ->
    [to-512] Até o 512
    [to-2048] Até o 2048
    [to-8192] Até o 8192
   *[beyond] Além do 8192
}
stars_label = { $stars } de 3 estrelas
themes_heading = Problemas por tema
theme_name = { $theme ->
    [survive] Sobreviva
    [keep-corner] Segure o canto
    [win-corner] Chegue ao canto
    [free-tile] Peças presas
    [merge] A junção certa
    [prepare] Prepare a junção
   *[break-rule] Quebre a regra
}
theme_count = { $solved } de { $count }
no_such_day = Não há problema para o dia “{ $name }”. Um dia se escreve como 20261225 e não pode estar no futuro.
no_such_lesson = Não há nenhuma lição chamada “{ $name }”. Escolha uma abaixo.
no_such_theme = Não há nenhum tema chamado “{ $name }”. Escolha um abaixo.
no_such_puzzle = O problema “{ $name }” não existe. Os problemas vão de 1 a { $last }.

## A lesson

lesson_step = { $number ->
    [0] Demonstração
   *[other] Exercício { $number } de { $count }
}
watch_first = Assista primeiro
watch_again = Ver de novo
start_exercises = Começar os exercícios
again = De novo
move_count = Jogada { $number } de { $count }
goal_make = Forme { $tile } em { moves }
goal_make_another = Forme outro { $tile } em { moves }
goal_put = Ponha { $tile } na casa marcada em { moves }
goal_corner = Leve o { $tile } ao canto em { moves }
goal_lock = Feche a linha de baixo em { moves }
goal_pairs = { $moves ->
    [1] Junte { $pairs } pares em uma jogada
   *[other] Em { moves }, alinhe e junte { $pairs } pares
}
goal_last = Evite o perigo por { moves }
goal_never_forced = Evite a jogada forçada por { moves }
rule_corner = Mantenha o { $tile } no canto.
rule_hold = Só mexa nas peças de { $tile } ou mais se for para juntá-las.
rule_no_risk = Nenhuma jogada pode arriscar a partida.
correct = Certo!
right_so_far = Boa. Continue.
try_once_more = Tente de novo.
watch_what_follows = Veja o que acontece.
nothing_slides = Nada pode se mover { toward }.
hint_tiles = { $tiles ->
    [1] Olhe a peça destacada. Aperte Dica de novo para ver a jogada.
   *[other] Olhe as peças destacadas. Aperte Dica de novo para ver a jogada.
}
hint_move = Mova { toward }.
fault_shifts = Mover { toward } tira o { $tile } do lugar.
fault_forces = Ao mover { toward }, uma peça nova pode obrigar você a mexer em uma peça grande.
fault_dead_end = Mover { toward } funciona por ora, mas depois todo caminho leva ao perigo.
fault_corner_taken = Ao mover { toward }, quem fica no canto é o { $tile }.
fault_row_has_pair = Mover { toward } deixa um par na linha de baixo, e ela ainda pode deslizar.
fault_row_has_gap = Mover { toward } deixa um buraco na linha de baixo.
fault_misplaced = Mover { toward } põe o { $tile } em outra casa.
fault_fewer_pairs = Mover { toward } junta menos de { $pairs } pares.
fault_late = Ao mover { toward }, suas jogadas acabam antes da meta.
too_few_moves = Aí vão faltar jogadas.
lesson_done = Lição concluída
stars_earned = { $stars ->
    [3] Três estrelas: sem erros e sem dicas.
   *[other] Para ganhar três estrelas, repita sem erros e sem dicas.
}
repeat_lesson = Repetir
practise_in_puzzles = Praticar com problemas
practise_in_a_game = Testar em uma partida

## A puzzle

puzzle_title = Problema { $number }
puzzle_of_day = Problema de { $day }
solve_again = Resolver de novo
retry_about = Você já errou este. Ele volta até você resolver sem erros.
retry_done = Pronto: voltar a Aprender
theme_progress = Resolvidos: { $solved } de { $count }.
streak_label = Sequência
puzzle_task = { $moves ->
    [1] Ache a melhor jogada
   *[other] Ache a melhor jogada { $moves } vezes seguidas
}
puzzle_about = { $moves ->
    [1] Uma jogada é claramente melhor que as outras.
   *[other] A cada vez, uma jogada é claramente melhor que as outras.
}
streak_rules = Os problemas vão ficando mais difíceis, e um erro encerra a sequência. Não há cronômetro.
theme_about = { $theme ->
    [survive] A jogada errada pode acabar com a partida.
    [keep-corner] Mantenha as peças grandes no lugar delas.
    [win-corner] Sua maior peça precisa de um canto.
    [free-tile] Não deixe uma peça pequena cercada por peças grandes.
    [merge] Uma junção importa mais que as outras.
    [prepare] Escolha a jogada que aproxima as peças certas.
   *[break-rule] Às vezes, a jogada que você costuma evitar é a melhor.
}
skipped = Você pulou. Só dá para pular uma vez.
puzzle_done = Resolvido: { $theme }
puzzle_step = Jogada { $number }: { $words }
worth_the_corner = Por isso vale a pena tirar o { $tile } do canto.
rule_is_broken = Afastar-se das peças grandes raramente compensa, mas aqui sim.
next_puzzle = Próximo problema
next_step = Próximo passo
solved_count = { $solved ->
    [0] { $solved } acertos
    [one] { $solved } acerto
   *[other] { $solved } acertos
}
streak_over = Fim da sequência: { solved_count }
streak_best = Fim da sequência. Seu recorde: { $solved }
new_streak = Nova sequência
shared_streak = { $solved ->
    [0] Sequência de problemas do 2048: resolvi { $solved } problemas.
    [one] Sequência de problemas do 2048: resolvi { $solved } problema.
   *[other] Sequência de problemas do 2048: resolvi { $solved } problemas seguidos.
}

## What only a screen reader says

said_swiped = Moveu { toward }.
said_streak = Sequência: { $solved }.
said_level = Suas lições começam em: { group_heading }.
said_how_to_start = Aperte Enter para começar os exercícios.
said_target = A casa marcada fica na linha { $row }, coluna { $column }.
