replay_title = Análise · 2048
replay_title_with_score = Análise, { points } · 2048
replay_heading = Análise
replay_board = Tabuleiro de análise
final_score = Pontuação final
play_from_here = Jogar a partir daqui
back_to_review = Voltar à análise
said_link_copied = Link copiado.

## The comment and the four moves

this_move = Esta jogada
move_number = Jogada { $number }
after_move = Após a jogada { $number }
move_card_html = <span class="unseen">Mover { direction_preposition } </span>{ direction }
card_blocked = bloqueada
card_played = feita
card_tried = testada
card_best = melhor
card_as_good = similar
grade = { $grade ->
    [forced] Forçada
    [best] A melhor
    [good] Boa
    [inaccuracy] Imprecisão
    [mistake] Erro
   *[blunder] Erro grave
}
you_played = { grade }: você moveu { toward }
last_move_grade = Sua última jogada: { grade }
best_here = A melhor jogada aqui
now_move = Daqui, mova { toward }.
stuck_heading = Fim da partida
stuck = Nenhuma jogada muda este tabuleiro.
stuck_by_bad_luck = Foi azar.
then_bad_luck = Depois veio o azar.
now_stuck = Agora não há mais jogadas.
odds_caption_next_move = { $aim }, conforme a próxima jogada
about_odds_make = Cada número diz com que frequência um jogador automático constante, que nunca se distrai, forma { $tile } após essa jogada. A sua chance pode ser outra.
about_odds_coach = Cada número diz com que frequência o próprio tutor forma { $tile } após essa jogada. A sua chance pode ser outra.
about_odds_last = Cada número é a chance de ainda caberem cinco jogadas após essa, jogando da melhor forma.
about_odds_equal = Jogadas a até dois pontos da melhor são quase iguais.
show_sequel = Ver o que acontece
sequel_of_played = Após mover { toward }
sequel_of_better = Já após mover { toward }
sequel_length = +{ moves }
sequel_about = Jogando bem, as próximas jogadas costumam ser assim.
sentence_endings = !?

## Opening and saving

opener_heading = Abrir uma partida ou um backup
choose_file = Escolha um replay ou um backup, ou arraste o arquivo para esta página
paste_here = Ou cole um link, um replay, um tabuleiro ou um backup
open_pasted = Abrir
save_verse = Salvar como arquivo Verse
said_opened = Partida aberta: { result }
said_saved = Salvo como { $name }.
cannot_open = Não foi possível abrir.
cannot_save = Não foi possível salvar.
bad_goal = A meta do treino não é uma peça de 4 a 131072 nem “last20”, então vale a meta padrão.
no_game_yet = Nenhuma partida aberta ainda. Escolha um arquivo ou cole uma partida abaixo.
file_unreadable = O navegador não conseguiu ler esse arquivo. Será que é uma pasta?

## Why a file or pasted text was refused

file_empty = O conteúdo está vazio.
file_too_large = O conteúdo é grande demais: o limite é de { $megabytes } MB.
file_wrong_kind = Não reconhecemos isso como replay, link ou tabuleiro. Aceitamos nossos próprios links, replays Verse, replays RPL1, códigos de posição, dezesseis números e o gameState do jogo original.
file_board_size = O tamanho do tabuleiro é { $size }, e só podemos mostrar partidas 4x4.
file_mode = É uma partida do modo { $mode }, e só conhecemos as regras clássicas.
file_cut = O replay está cortado: o último registro está incompleto.
record = { $record ->
    [opening] A peça inicial { $number }
   *[move] A jogada { $number }
}
file_lost_symbol = { record } perdeu um caractere em uma mudança de codificação do texto. Abra o arquivo original.
file_stray_symbol = { record } contém o caractere “{ $symbol }”, que nenhum replay usa.
file_bad_tile = { record } é inválida: a peça nova não é um 2 nem um 4 dentro do tabuleiro.
file_taken_cell = { record } é inválida: a peça nova cai em uma casa ocupada.
file_not_from_two_tiles = Um replay Verse deve começar com duas peças pequenas, e esta partida começa de uma posição montada. O link guarda a partida inteira.
file_cell_count = Um tabuleiro tem 16 casas, e este tem { $cells }. Escreva 0 nas casas vazias.
file_row_length = Uma linha tem 4 casas, e a linha { $row } tem { $cells }. Escreva 0 nas casas vazias.
file_ambiguous = As casas podem ser separadas de dois jeitos, que dão tabuleiros diferentes. Use um só sinal entre as casas e escreva 0 nas vazias.
file_not_a_tile = A linha { $row }, coluna { $column }, contém “{ $text }”, que não é uma peça. As peças são 2, 4, 8 e assim por diante, até 131072.
file_checksum = O replay está corrompido ou cortado: o código de verificação não confere.
file_nothing_to_undo = O replay desfaz uma jogada que nunca foi feita.
file_board_replaced = O replay monta outro tabuleiro antes da jogada { $number }, então não é uma partida só.
file_other_json = São dados JSON de outro programa, sem nenhum replay que possamos ler. Nesse programa, exporte uma partida como replay.
file_unknown_record = A jogada { $number } é de um tipo que não existe no jogo clássico.
file_is_own_csv = Esta é uma lista de pontuações para planilhas e não contém jogadas. Para levar suas partidas, use “Fazer backup ou transferir o progresso”, em Configurações.
backup_cut = O backup está incompleto, então nada foi restaurado. Copie o backup inteiro e tente de novo.
backup_damaged = O backup está corrompido: o código de verificação não confere. Nada foi restaurado.
backup_newer = O backup é de uma versão mais nova, então nada foi restaurado. Recarregue a página com internet para atualizar o jogo.
backup_too_large = O arquivo é grande demais: o limite é de { $replay } MB para um replay e de { $backup } MB para um backup.

## The game

game_mode = Na partida
game_mode_keys = Page Up e Page Down pulam dez jogadas, e Home e End vão ao início e ao fim. Espaço reproduz e pausa.
no_game_heading = Nenhuma partida aberta
no_game = Abra uma partida abaixo ou monte um tabuleiro pelo menu Mais.
not_reviewed_heading = O que o tutor diria?
not_reviewed = A Análise avalia cada jogada e aponta uma coisa para mudar.
playing = Reproduzindo
playing_fast = Pause para ver o que o tutor diz.
step_back = Voltar uma jogada
step_forward = Avançar uma jogada
play = Reproduzir
play_moves = Reproduzir as jogadas
pause = Pausar
move_slider = Jogada
playback_speed = Velocidade, em jogadas por segundo
moves_a_second = { $moves }/s
previous_mistake = Erro anterior
next_mistake = Próximo erro
said_opening = Jogada { $number } de { $last }. { points }.
said_place = Jogada { $number } de { $last }: { toward }. { $turn } { points }.
said_next_move = Agora, a jogada seguinte.

## The game's review

reviewing = Analisando: { $percent }%
cancel = Cancelar
summary = Resumo
all_moves = Todas as jogadas
play_again = Jogar de novo
ending_label = A causa do fim · jogada { $number }
habit_label = Uma coisa para mudar
too_short_heading = Poucas jogadas para avaliar
too_short = Analise uma partida mais longa para descobrir o que mudar.
lesson_link = Lição
show_me = Mostrar
show_ending = A jogada que acabou com a partida
show_example = O caso mais claro deste hábito
accuracy_html = Precisão <span data-testid="accuracy" translate="no">{ $percent }</span>%
accuracy_so_far_html = Precisão até aqui <span data-testid="accuracy" translate="no">{ $percent }</span>%
said_reviewing = Analisando a partida.
said_reviewed = Análise concluída.
said_accuracy = Precisão de { $percent }%.
said_review_cancelled = Análise cancelada.
said_review_first = Primeiro, aperte Análise.
said_no_mistake = O tutor não encontrou erros.

## The game's chart

whole_game = A partida inteira
chart_of_danger = Perigo: risco de travar em dez jogadas descuidadas
chart_of_score = Os pontos ao longo da partida
mistake_count = { $mistakes ->
    [0] { $mistakes } erros
    [one] { $mistakes } erro
   *[other] { $mistakes } erros
}
unlucky_count = { $tiles ->
    [0] { $tiles } peças de azar
    [one] { $tiles } peça de azar
   *[other] { $tiles } peças de azar
}
milestones = Ir para uma nova maior peça
milestone = Primeiro { $tile }, na jogada { $number }
stages_heading = Etapa por etapa
move_range = Jogadas { $first } a { $last }
stage_accuracy = precisão de { $percent }%
worst_move = Pior jogada: { $number }

## What if

what_if = E se…
what_if_keys = A seta para a esquerda desfaz uma jogada, e a seta para a direita faz a jogada do tutor.
back_to_move = Voltar à jogada { $number }
back_to_start = Voltar ao início
said_taken_back = Jogada desfeita.

## Practice

practice = Prática
practice_keys = As setas testam uma jogada. H mostra a resposta, e N avança.
practise_mistakes = Corrigir erros
practise_all = Corrigir todos os erros
puzzle_number = Ache uma jogada melhor, { $number } de { $count }
practice_finished = Prática concluída
practice_untried = Pela análise, você pode voltar a estes momentos e tentar de novo.
next_game_focus = Próxima partida: { $title }
coach_me = Jogar com o tutor
finish = Concluir
show_answer = Ver a resposta
the_answer = A resposta
next = Próximo
puzzle_heading = Aqui você moveu { toward }
puzzle = Há uma jogada melhor. Tente no tabuleiro ou use os botões de direção.
try_missed = Tente de novo
try_best = Certo: mover { toward }
try_good = Certo: mover { toward } equivale à melhor jogada
practice_found = Você acertou { $found } de { $count }
practice_tally = { $counts }.
found_at_once = { $count } de primeira
found_later = { $count } em outra tentativa
answers_shown = { $count ->
    [0] { $count } reveladas
    [one] { $count } revelada
   *[other] { $count } reveladas
}
puzzles_missed = { $count } sem acerto
puzzles_skipped = { $count ->
    [0] { $count } puladas
    [one] { $count } pulada
   *[other] { $count } puladas
}

## Set up

set_up = Montar tabuleiro
set_up_keys = As setas escolhem uma casa. Digite o número dela ou aperte Delete para esvaziá-la. Z desfaz.
set_up_heading = Monte um tabuleiro
set_up_help = Escolha uma casa e depois a peça. Para seguir uma partida, faça cada jogada e ponha a peça nova.
clear = Limpar
paste_board = Colar tabuleiro
cells = Casas
cell = Linha { $row }, coluna { $column }: { $tile }
palette = Peça para a casa escolhida
awaiting_tile_heading = Onde caiu a peça nova?
awaiting_tile = Selecione a casa: uma vez para um 2, duas para um 4.
empty_board_heading = O tabuleiro está vazio
empty_board = Falta uma peça. Selecione uma casa para colocá-la.
impossible_board_heading = Este tabuleiro é impossível
impossible_board = Juntas, as peças poderiam passar de { $tile }, a maior que existe. Tire uma.
lone_tile = Uma partida real sempre tem duas peças ou mais.
no_new_tile = Uma partida real sempre tem um 2 ou um 4.

## Drill

drill = Treino
drill_keys = As setas movem. Z desfaz, R tenta de novo, e H dá uma dica.
drill_title = { $name } · 2048
drill_goal = Meta
try_again = Tentar de novo
review_try = Analisar tentativa
bring_back_try = Recuperar sua tentativa de { moves }
back_to_drill = Voltar ao treino
drill_record = { $tries ->
    [0] Cada tentativa traz outras peças.
    [one] Você conseguiu em { $made } de { $tries } tentativa.
   *[other] Você conseguiu em { $made } de { $tries } tentativas.
}
drill_heading = Forme o { $tile }
drill_help = O tutor avalia cada jogada depois que você a faz. “Dica” mostra a próxima.
was_best = O melhor era mover { toward }.
move_cost = Chance perdida: { $points }%.
lost_points = −{ $points }%
under_one = 0,{ $tenths }
drill_match = { $percent }% de coincidência
said_costly_move = Jogada { $number }, { toward }.
summary_of_try = Este resumo só conta os erros claros. O comentário de cada jogada traz a nota mais fina da tentativa.
try_was_made = Conseguiu
try_was_missed = Não conseguiu
drill_grading = Avaliando suas jogadas…
best_was = Seu recorde aqui era { $percent }%.
match_not_kept = Com dica ou Desfazer, não vale como recorde.
costliest_moves = Suas jogadas mais caras
practise_these = Praticar essas
another_start = Outro início
give_up = Desistir
drill_given_up_heading = Você desistiu desta tentativa
your_corner = Seu canto
corner_name = { $corner ->
    [0] Superior esq., linha
    [1] Superior dir., linha
    [2] Inferior esq., linha
    [3] Inferior dir., linha
    [4] Superior esq., coluna
    [5] Superior dir., coluna
    [6] Inferior esq., coluna
   *[7] Inferior dir., coluna
}
no_such_endgame = Não há um final chamado “{ $name }”. Todos estão em “Aprender”.
train_endgame = Treinar: { $name }
drill_made_heading = Você formou o { $tile }!
drill_made = Levou { moves }. Consegue de novo?
drill_made_with_undo = O que vem depois de Desfazer não muda seu placar. Tente de novo, do começo.
drill_last_goal = Durar { moves }
drill_last_heading = { $count ->
    [0] Aguente mais { $count } jogadas
    [one] Aguente mais { $count } jogada
   *[other] Aguente mais { $count } jogadas
}
drill_lasted_heading = Você aguentou { moves }!
drill_lasted = Consegue de novo, com outras peças?
drill_on_dead_board = Este tabuleiro está travado, então não há o que treinar. Antes, volte algumas jogadas.
drill_stuck_heading = Não há mais jogadas
drill_stuck = Tente de novo com outras peças ou analise esta tentativa.

## Your games

games_title = Suas partidas · 2048
games_count = { $count ->
    [0] Nenhuma partida ainda. Cada uma aparece aqui a partir da primeira jogada.
    [one] { $count } partida.
   *[other] { $count } partidas.
}
games_of_visit = Estas partidas somem quando você fechar esta aba.
games_best = Recorde
games_largest = Maior peça
games_won = Chegou ao 2048
games_won_of = { $wins } de { $games }
games_chart = Suas pontuações, da mais antiga à mais recente: { $scores }
games_recent = { $games ->
    [one] Sua última partida
   *[other] Suas últimas { $games } partidas
}
your_focus = Seu foco
good_habit = { $habit ->
    [no-corner] Posições com a maior peça em um canto
    [leaves-corner] Jogadas que mantiveram o canto
    [breaks-row] Jogadas que mantiveram a fileira
    [leaves-row-open] Posições com uma fileira fechada
    [traps-tiles] Posições sem peças cercadas
    [skips-merges] Jogadas que juntaram o máximo de peças
    [risks-forced-move] Jogadas que deixaram uma saída segura
    [breaks-chain] Posições com a cadeia intacta
   *[takes-risks] Jogadas seguras
}
focus_share = { good_habit }: { $latest }%.
focus_share_trend = { good_habit }: antes { $earlier }%, agora { $latest }%.
games_with_help = ajuda: { $help }
games_daily = partida do dia
games_result_only = só o resultado
games_borrowed = de um link ou arquivo
games_reviewed = analisada
continue_label = Continuar
delete = Apagar
game_deleted = Partida apagada.
said_game_restored = Partida restaurada.
more_games = Mostrar mais partidas
save_csv = Salvar como CSV
games_file_name = 2048-partidas.csv
csv_separator = ;
games_date = Data
games_level = Nível
games_help = Ajuda usada
games_no_help = Nenhuma
games_unknown_help = Sem dados
