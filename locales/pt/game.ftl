title_playing = { points } · 2048
title_won = Você venceu, { points } · 2048
title_over = Fim de jogo, { points } · 2048
game_board = Tabuleiro do 2048
best_label = Máx. da visita
best_label_remembered = Recorde

## Buttons

new_game = Novo jogo
restart = Repetir jogo
bring_back = Retomar
bring_back_score = { points }
todays_game = Jogo do dia
share = Enviar
more = Mais

## The two dialogs

you_won = Você chegou ao 2048!
continue_run = Continuar até { $tile }
game_over = Fim de jogo
largest_tile = Maior peça: { $tile }
new_best = Seu recorde nesta visita.
new_best_remembered = Seu novo recorde.
challenge_missed = Você não superou o desafio de { points }.
help_none = Sem desfazer, sem dicas e sem Autoplay.
help_undo = Com Desfazer.
help_coach = Com dicas ou tutor.
help_coach_undo = Com Desfazer, além de dicas ou tutor.
help_autoplay = Com Autoplay.
help_autoplay_undo = Com Autoplay e Desfazer.
help_autoplay_coach = Com Autoplay, além de dicas ou tutor.
help_autoplay_coach_undo = Com Autoplay e Desfazer, além de dicas ou tutor.

## The daily game

todays_game_of = Jogo de hoje, { date }.
daily_game_of = Jogo do dia { date }.

## Share

copy_challenge = Copiar desafio
copy_position = Copiar posição
about_link = Esta partida, com todas as jogadas
about_challenge = As mesmas peças, com a sua pontuação como meta
about_position = Só o tabuleiro, como está agora
shared_link = Vai junto um link para jogar com as mesmas peças.
save_as_file = Salvar em arquivo
shared_result = 2048: { result } Maior peça: { $tile }.

## More

autoplay = Autoplay
redo = Refazer
earlier_runs = Partidas passadas
sound = Som
replay = Replay
no_earlier_runs = Nenhuma ainda. Quando você sai de uma partida, ela fica aqui.
earlier_run =
    { points }
    { moves }
speed = Velocidade
speed_off = Sem
speed_slow = Lenta
speed_normal = Normal
speed_fast = Rápida
theme = Tema
theme_system = Sistema
theme_light = Claro
theme_dark = Escuro
animation = Animação
pad_side = Setas
side_left = Esquerda
side_right = Direita

## Remember on this device

remember = Lembrar neste aparelho
remember_is_off = Suas partidas somem quando você fecha esta aba.
remember_is_on = Suas partidas ficam guardadas neste aparelho.
suggest_remember = Guardar suas partidas para depois?
decline_remember = Agora não
forget_question = Desativar e apagar deste aparelho suas partidas, seus resultados, seu recorde e suas estrelas?
forget = Desativar e apagar
keep_remembering = Manter tudo
forgotten = Dados apagados deste aparelho. Esta aba mantém as partidas dela até ser fechada.
not_remembered = Não foi possível salvar suas partidas, pois o armazenamento do navegador está cheio ou bloqueado.
remembered_damaged = Algumas partidas salvas estavam corrompidas e não puderam ser abertas.

## Lines below the board

goal_by_touch = Deslize, junte peças iguais e chegue ao 2048.
goal_by_keys = Use as setas para juntar peças iguais e chegar ao 2048.
how_to_play = Como jogar
made_tile = Você formou o { $tile }!
next_goal = Próxima meta
focus = Nesta partida: { habit_title }
coach_is_on = Tutor ativado. Ele avisa quando você erra uma jogada.
resume_review = Voltar à análise
legend_undo = desfazer
legend_restart = repetir jogo
legend_hint = dica
keys_lost = Teclas inativas. Clique no tabuleiro ou use Tab.
challenge = Desafio: supere { points }.
challenge_beaten = Você superou o desafio de { points }!
run_is_paused = A partida está pausada. Aperte Continuar.
run_is_over = O jogo acabou: não há mais jogadas.
autoplay_stopped = O Autoplay parou.
nothing_to_redo = Nada para refazer.
todays_game_opened = Jogo do dia: todos recebem estas peças até a meia-noite UTC.
run_copied = Link copiado. Ele contém a partida até esta jogada.
long_run_copied = Link copiado. Ele é tão longo que os chats podem cortá-lo; um arquivo é mais seguro.
challenge_copied = Desafio copiado. Ele abre esta partida do início.
position_copied = Posição copiada.
result_copied = Resultado copiado.
run_saved = Arquivo salvo. Abra-o na página de replay.
bad_address = Não foi possível abrir este endereço.

## What only a screen reader says

said_continuing = Continuando.
said_undone = Desfeito.
said_redone = Refeito.
said_nothing_to_undo = Nada para desfazer.
said_restarted = Partida reiniciada.
said_new_game = Novo jogo.
said_run_opened = Partida aberta.
said_brought_back = Partida retomada.
said_won = Você venceu com o 2048! O jogo fica pausado até você continuar.
said_game_over = Fim de jogo.
said_loading_coach = Carregando o tutor.
said_autoplay_started = Autoplay ativado. As teclas mais e menos mudam a velocidade, e as outras o interrompem.
said_slow = Velocidade lenta.
said_normal = Velocidade normal.
said_fast = Velocidade rápida.
