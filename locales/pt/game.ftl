title_playing = { points } · 2048
title_won = Você venceu, { points } · 2048
title_over = Fim da partida, { points } · 2048
game_board = Tabuleiro do 2048
best_label = Recorde da sessão
best_label_remembered = Recorde

## Buttons

new_game = Nova partida
restart = Reiniciar
bring_back = Recuperar
bring_back_score = { points }

## The two dialogs

you_won = Você chegou ao 2048!
continue_game = Continuar até { $tile }
game_over = Fim da partida
largest_tile = Maior peça: { $tile }
new_best = Seu recorde nesta sessão.
new_best_remembered = Seu novo recorde.
better_than = { $games ->
    [one] Melhor que a sua última partida.
   *[other] Melhor que { $than } das suas últimas { $games } partidas.
}
your_best_is = Seu recorde é { $score }.
moves_made = { moves }.
challenge_missed = Você não superou o desafio de { points }.
help_none = Sem desfazer, sem dicas e sem modo automático.
help_undo = Com Desfazer.
help_coach = Com dicas ou tutor.
help_coach_undo = Com Desfazer, além de dicas ou tutor.
help_autoplay = Com modo automático.
help_autoplay_undo = Com modo automático e Desfazer.
help_autoplay_coach = Com modo automático, além de dicas ou tutor.
help_autoplay_coach_undo = Com modo automático e Desfazer, além de dicas ou tutor.

## The daily game

todays_game_of = Partida de hoje, { $day }.
daily_game_of = Partida do dia { $day }.
same_tiles = Todos recebem estas peças.
not_first_try = Não é a primeira tentativa.
today_about = Iguais para todos e novos à meia-noite. Termine um dos dois no próprio dia para ele contar.
today_not_remembered = Suas partidas não ficam salvas neste dispositivo. Ao fechar a aba, deixam de contar para os dias seguidos.
last_seven_days = Os últimos sete dias
weekday = { $day ->
    [1] seg
    [2] ter
    [3] qua
    [4] qui
    [5] sex
    [6] sáb
   *[7] dom
}
that_days_game = Partida desse dia
that_days_puzzle = Problema desse dia
day_not_played = Ainda não jogado.
day_game = Partida: { points }, com maior peça { $tile }.
day_later_try = Uma tentativa posterior: { points }.
day_game_under_way = Primeira tentativa em andamento: { points } até agora.
day_finished_late = Foi terminado em outro dia, então não conta para os dias seguidos.
day_solved_early = Isso foi antes de hoje, então jogue de novo para o dia contar.
day_puzzle_tried = Problema ainda não resolvido.
day_puzzle_clean = Problema resolvido de primeira.
day_puzzle_helped = Problema resolvido.
said_date = { $day }.

## Share

copy_challenge = Copiar desafio
copy_position = Copiar posição
about_link = Esta partida, com todas as jogadas
about_challenge = As mesmas peças, com a sua pontuação como meta
about_position = Só o tabuleiro, como está agora
shared_link = Vai junto um link para jogar com as mesmas peças.
save_as_file = Salvar como arquivo
shared_result = 2048: { result } Maior peça: { $tile }.

## More

redo = Refazer
review_this_game = Analisar esta partida
coach_about = Aponta seus erros enquanto você joga
speed = Velocidade

## Lines below the board

goal_by_touch = Deslize, junte peças iguais e chegue ao 2048.
goal_by_keys = Use as setas para juntar peças iguais e chegar ao 2048.
how_to_play = Como jogar
made_tile = Você formou o { $tile }!
next_goal = Próxima meta
focus = Nesta partida: { habit_title }
coach_is_on = Tutor ativado. Ele avisa quando você erra uma jogada.
resume_review = Voltar à análise
played_before = Já jogava no navegador?
legend_undo = desfazer
legend_restart = reiniciar
legend_hint = dica
challenge = Desafio: supere { points }.
challenge_beaten = Você superou o desafio de { points }!
game_is_paused = A partida está pausada. Aperte Continuar.
game_is_over = A partida acabou: não há mais jogadas.
autoplay_stopped = O modo automático parou.
nothing_to_redo = Nada para refazer.
game_copied = Link copiado. Ele contém a partida até esta jogada.
long_game_copied = Link copiado. Ele é tão longo que os chats podem cortá-lo; um arquivo é mais seguro.
challenge_copied = Desafio copiado. Ele abre esta partida do início.
position_copied = Posição copiada.
result_copied = Resultado copiado.
game_saved = Arquivo salvo. Você pode abri-lo no tabuleiro de análise.
bad_address = Não foi possível abrir este endereço.

## What only a screen reader says

said_continuing = Continuando.
said_undone = Desfeito.
said_redone = Refeito.
said_nothing_to_undo = Nada para desfazer.
said_restarted = Partida reiniciada.
said_new_game = Nova partida.
said_game_opened = Partida aberta.
said_brought_back = Partida recuperada.
said_won = Você venceu com o 2048! A partida fica pausada até você continuar.
said_game_over = Fim da partida.
said_loading_coach = Carregando o tutor.
said_autoplay_started = Modo automático ativado. As teclas mais e menos mudam a velocidade, e as outras o interrompem.
said_slow = Velocidade lenta.
said_normal = Velocidade normal.
said_fast = Velocidade rápida.
