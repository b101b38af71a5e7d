### Brazilian Portuguese. Glossary:
### tile: peça (by its value: o 128, dois 8)
### cell: casa
### board: tabuleiro
### move: jogada
### swipe: mover, jogada (the gesture itself: deslizar o dedo)
### slide: deslizar
### merge: juntar, junção
### corner: canto
### edge: borda
### row: linha
### column: coluna
### line (a row or a column): fileira
### pair: par
### run: partida
### seed: semente
### hint: dica
### coach: tutor
### review: análise
### practice: prática
### drill: treino
### lesson: lição
### puzzle: problema
### challenge: desafio
### streak: sequência
### chain: cadeia
### snake: cobra
### locked row: linha fechada
### jam: travar
### trapped, walled in: presa, cercada
### Form of address: você, with the imperative (mova, junte). Buttons take the infinitive.
### Zero takes the form [one] in CLDR, so a count that can be zero has a [0] variant.

## Pieces that other messages refer to

direction = { $direction ->
    [up] cima
    [down] baixo
    [left] esquerda
   *[right] direita
}
toward = { $direction ->
    [up] para cima
    [down] para baixo
    [left] para a esquerda
   *[right] para a direita
}
direction_preposition = { $direction ->
    [up] para
    [down] para
    [left] para a
   *[right] para a
}
points = { $score ->
    [0] { $score } pontos
    [one] { $score } ponto
   *[other] { $score } pontos
}
moves = { $moves ->
    [0] { $moves } jogadas
    [one] { $moves } jogada
   *[other] { $moves } jogadas
}
day_of_month = { $day ->
    [1] { $day }º
   *[other] { $day }
}
date = { day_of_month } de { $month ->
    [1] janeiro
    [2] fevereiro
    [3] março
    [4] abril
    [5] maio
    [6] junho
    [7] julho
    [8] agosto
    [9] setembro
    [10] outubro
    [11] novembro
   *[12] dezembro
} de { $year }
sentence_separator = { " " }
list_separator = { ", " }
percent = { $percent }%

## Buttons and labels

undo = Desfazer
move_button = Mover { toward }
hint = Dica
copy_result = Copiar resultado
share_result = Enviar resultado
learn = Aprender
review = Análise
coach = Tutor
your_games = Suas partidas
retry = Tentar de novo
dismiss = Fechar
copy_link = Copiar link
link_to_copy = Link para copiar
score_label = Pontos
moves_label = Jogadas
points_gained = +{ $digits }
tiles_table = Peças
empty_cell = vazia

## The board, for a screen reader

new_tile = Novo { $tile } na linha { $row }, coluna { $column }.
merged = Formou { $tiles }.
result = { points } em { moves }.
score_is = Pontuação: { $score }.
tile_at = { $tile } na linha { $row }, coluna { $column }
opening_tiles = { $tiles }.
read_row = Linha { $row }: { $cells }.
read_column = Coluna { $column }: { $cells }.
open_directions = Direções livres: { $directions }.
blocked_move = Nada se move { toward }.
no_move = Sem jogadas.

## The one thing to change

habit_title = { $habit ->
    [no-corner] Ponha a maior peça em um canto
    [leaves-corner] Mantenha a maior peça no canto
    [breaks-row] Mantenha as peças grandes em uma fileira
    [leaves-row-open] Proteja o canto com uma fileira cheia
    [traps-tiles] Não cerque as peças pequenas
    [skips-merges] Junte peças para ter espaço
    [risks-forced-move] Tenha sempre uma jogada segura
    [breaks-chain] Mantenha as peças grandes em cadeia
   *[takes-risks] Vá com calma no tabuleiro lotado
}

## Downloads and the clipboard

loading_coach = Carregando o tutor: { $percent }%
coach_failed = Não foi possível carregar o tutor. Verifique a conexão e tente de novo, ou recarregue a página. Você pode continuar jogando.
rough = Valores aproximados: uma tabela de finais não carregou.
copy_refused = O navegador não permitiu copiar. Aqui está o link:

## Why a link was refused

seed_empty = A semente está vazia. Ela deve ser um número inteiro.
seed_not_a_digit = A semente deve ser um número inteiro, e “{ $symbol }” não é um algarismo.
seed_too_large = A semente é grande demais. O máximo é { $largest }.
position_length = Uma posição tem 16 caracteres, e esta tem { $length }.
position_symbol = Uma posição só usa os caracteres de “0” a “9” e de “a” a “h”, e não “{ $symbol }”.
position_empty = A posição está vazia. Ela precisa de pelo menos uma peça.
position_too_large = As peças da posição são grandes demais: juntas, poderiam formar uma peça maior que { $tile }.
link_repeated = O parâmetro “{ $name }” aparece mais de uma vez.
link_not_a_run = O que vem depois de “run=” não é uma partida salva.
link_newer = O link usa a versão { $version } do formato, mais nova que a deste jogo. Recarregue a página com internet para atualizá-lo.
link_cut = O link está incompleto. Copie o link inteiro e tente de novo.
link_changed = O link está corrompido: o código de verificação não confere.
too_many_moves = Há mais de { $limit } jogadas, o que é impossível em uma partida.
illegal_move = A jogada { $number } é inválida: nessa posição, nenhuma peça se move { toward }.
