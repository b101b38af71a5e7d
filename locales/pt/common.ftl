### Brazilian Portuguese. Glossary:
### tile: peça (by its value: o 128, dois 8)
### cell: casa
### board: tabuleiro
### move: jogada (advice: Mova para a esquerda)
### swipe (only the touch gesture): deslizar o dedo
### slide: deslizar
### merge: juntar, junção
### corner: canto
### edge: borda
### row: linha
### column: coluna
### line (a row or a column): fileira
### pair: par
### game: partida (jogo is only 2048 itself, or its page)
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
### undo, redo: desfazer, refazer
### bring back: recuperar
### autoplay: modo automático
### direction buttons: botões de direção (the keyboard's arrows: setas)
### visit: sessão
### settings: configurações
### backup: backup (restore: restaurar)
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
share_result = Compartilhar resultado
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

## The board, for a screen reader. $tiles, $cells and $directions are lists.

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

## The one thing to change, which a review names and the next game repeats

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
coach_failed = Não foi possível carregar o tutor. Verifique a conexão.
rough = Valores aproximados: a tabela de finais não carregou.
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

## The header and the menus

more = Mais
share = Compartilhar
autoplay = Modo automático
keys_lost = As teclas estão inativas. Clique no tabuleiro ou chegue a ele com Tab.
back_to_game = Voltar ao jogo
close = Fechar
download_refused = O navegador não permitiu salvar o arquivo.
todays_puzzle = Problema do dia
todays_game = Partida do dia
days_in_a_row = { $days ->
    [one] { $days } dia seguido.
   *[other] { $days } dias seguidos.
}
endgame_name = { $shape ->
    [block] Bloco até { $tile }
   *[snake] Cobra até { $tile }
}
shared_daily_clean = Resolvi de primeira o problema do 2048 de { $day }.
shared_daily_helped = Resolvi o problema do 2048 de { $day }, depois de uma dica ou de um erro.
game = Jogo
today = Hoje
open_replay = Abrir um replay ou tabuleiro
settings = Configurações

## Settings

remember = Lembrar neste aparelho
remember_about = Suas partidas ficam guardadas ao fechar a aba
sound = Som
theme = Tema
theme_system = Sistema
theme_light = Claro
theme_dark = Escuro
tile_colours = Cores das peças
colours_vivid = Vivas
colours_classic = Clássicas
animation = Animação
speed_off = Nenhuma
speed_slow = Lenta
speed_normal = Normal
speed_fast = Rápida
pad_side = Botões de direção
side_left = Esquerda
side_right = Direita
side_off = Ocultos
language = Idioma
remember_is_on = Suas partidas ficam guardadas neste aparelho.
forget_question = Desativar esta opção e apagar deste aparelho suas partidas e seu recorde? Seu progresso em Aprender continua guardado.
forget = Desativar e apagar
keep_them = Manter
forgotten = Dados apagados deste aparelho. Esta aba mantém as partidas dela até ser fechada.
ask_to_remember = Manter suas partidas ao fechar esta aba?
no_thanks = Não, obrigado

## Backups and storage

back_up = Fazer backup
back_up_or_move = Fazer backup ou transferir o progresso
back_up_about = O backup contém todas as suas partidas e seu progresso em Aprender. Restaure-o em outro aparelho ou no app instalado. Ele se soma ao que já estiver lá.
save_backup = Salvar backup
copy_backup = Copiar backup
restore_backup = Restaurar backup
backup_saved = Backup salvo.
backup_copied = Backup copiado. Cole-o em “Restaurar backup” no outro aparelho.
backup_copy_refused = O navegador não permitiu copiar. Salve o backup como arquivo.
backup_restored = { $games ->
    [0] Backup restaurado. Todas as partidas dele já estavam aqui.
    [one] Backup restaurado: { $games } partida adicionada.
   *[other] Backup restaurado: { $games } partidas adicionadas.
}
delete_everything = Apagar tudo
delete_everything_question = Apagar todas as suas partidas e seu progresso em Aprender? Não é possível desfazer essa ação.
delete_for_good = Apagar
everything_deleted = Suas partidas e seu progresso foram apagados.
not_saved = Não foi possível salvar suas partidas e seu progresso, porque o armazenamento do navegador está cheio ou bloqueado.
stored_damaged = Alguns dos seus dados salvos estão corrompidos e não podem ser lidos. Eles ficaram como estavam.
stored_newer = Alguns dos seus dados salvos são de uma versão mais nova e ficaram como estavam. Recarregue a página com internet para atualizar o jogo.
game_is_gone = Essa partida não está aqui. Ela foi apagada, ou foi jogada em outra aba ou em outro aparelho.

## Installing

install = Instalar o app
install_about = O app abre pela tela de início, funciona sem internet e guarda suas partidas.
install_now = Instalar agora
install_on_iphone = No iPhone ou iPad
install_step_share = No Safari, aperte o botão Compartilhar.
install_step_add = Escolha “Adicionar à Tela de Início”.
install_step_move = O app começa vazio. Para levar suas partidas, copie um backup aqui e restaure-o lá.
install_elsewhere = Em outros navegadores
install_by_menu = Escolha “Instalar” ou “Adicionar à tela inicial” no menu do navegador.
