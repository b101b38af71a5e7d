guide_contents = Guia
guide_way_back = Voltar ao jogo

## About

about_heading = Sobre
about = 2048 é um quebra-cabeça de peças deslizantes em um tabuleiro { $side }×{ $side }. Junte peças iguais até formar uma que valha { $goal }. O jogo roda no seu aparelho, sem cadastro, anúncios nem rastreamento. Depois da primeira visita, funciona sem internet.

## How to play

rule_moves = Você começa com duas peças. Cada jogada empurra todas para uma borda, e depois uma peça nova cai em uma casa vazia, ao acaso. Em { $percent }% das vezes é um 2; nas outras, um 4.
rule_moves_caption = Para baixo: as duas peças deslizam, e cai uma terceira.
rule_merges = Duas peças iguais que se encontram viram uma só, e você ganha o valor dela em pontos. Os pares se formam a partir da borda para onde você empurra, e cada peça só se junta uma vez por jogada.
rule_merges_caption = Para a esquerda, antes da peça nova: { points }.
rule_blocked = Um movimento que não muda nada não conta como jogada nem traz peça nova.
rule_blocked_caption = Nada se move para a direita.
rule_pause = Seu primeiro { $goal } pausa a partida. Aperte Continuar para seguir jogando.
rule_pause_caption = Mover para a esquerda forma o 2048.
rule_end = O jogo acaba quando nenhum movimento muda o tabuleiro.
rule_end_caption = Para a esquerda: a peça nova trava o tabuleiro.
rule_undo = Desfazer anula uma jogada ou um Continuar, até as últimas { $limit } ações, mesmo depois do fim do jogo. Refazer repete o que foi desfeito.
rule_undo_caption = Desfazer destrava o tabuleiro.
rule_restart = Repetir jogo volta ao início desta partida, e Novo jogo sorteia outra. Os dois zeram os pontos e as jogadas e limpam o histórico do Desfazer.
rule_restart_caption = Repetir jogo, depois de duas jogadas.
rule_not_saved = O progresso só é salvo se você pedir. Ao recarregar a página, a partida continua; ao fechar a aba, ela se perde. Para guardá-la, ative “Lembrar neste aparelho”, em Mais.

## Tips

tips_heading = Dicas
tip_lesson = Lição: { $lesson }
tip_corner_heading = Dê um lugar fixo à maior peça
tip_corner = Mantenha essa peça em um canto ou em uma borda e evite a direção oposta, que a tiraria de lá.
tip_corner_keeps = Para a esquerda, o 128 fica no canto.
tip_corner_pulls = Para cima, ele sai.
tip_pairs_heading = Olhe o tabuleiro inteiro
tip_pairs = Uma só jogada pode juntar vários pares, mesmo com casas vazias no meio.
tip_pairs_caption = { $pairs ->
    [one] Mover para a esquerda junta { $pairs } par e rende { points }.
   *[other] Mover para a esquerda junta { $pairs } pares e rende { points }.
}
tip_room_heading = Deixe espaço
tip_room = Mantenha casas livres perto da cadeia principal, a fileira de peças grandes em ordem de tamanho. Assim as pequenas podem crescer e alimentá-la.
tip_room_roomy = { $cells ->
    [one] Para baixo, sobra { $cells } casa livre.
   *[other] Para baixo, sobram { $cells } casas livres.
}
tip_room_tight = Para a direita, sobra só a da peça nova.
tip_continue_heading = Continuar é opcional
tip_continue = Formar o 2048 já é vencer. Pare por aí ou veja até onde a partida vai.
tip_continue_caption = Para a esquerda, você vence e tem espaço para seguir.
tip_undo_heading = Estude com o Desfazer
tip_undo = Com o tabuleiro lotado, teste cada direção e desfaça a jogada.
tip_undo_fatal = Para a direita, o jogo acaba se cair um 2.
tip_undo_safe = Para baixo, ele continua.

## Controls

controls_heading = Controles
touch_heading = Toque e mouse
touch = Deslize o dedo ou arraste o mouse no tabuleiro ou bem ao lado dele, ou aperte os botões de seta. Desfazer, Repetir jogo, Novo jogo e Continuar agem na hora, sem pedir confirmação. Em Mais, você pode passar os botões de seta para a esquerda e ligar o som.
keyboard_heading = Teclado
keyboard = As teclas funcionam quando o tabuleiro está visível e em foco. Clique nele ou chegue até ele com Tab.
keys_move = Setas ou W A S D
keys_move_action = Mover
keys_undo_action = Desfazer, refazer
keys_speed = + e −
keys_speed_action = Mudar a velocidade do Autoplay
keys_escape = Esc
keys_escape_action = Cancelar um gesto ou fechar um painel
screen_reader_heading = Com leitor de tela
screen_reader = Todas as suas ações são anunciadas. Se as setas lerem a página em vez de mover as peças, mude para o modo de foco: no Orca, Insert e A.
keys_row_action = Ler uma linha, contando de cima
keys_column_action = Ler uma coluna, contando da esquerda
keys_board_action = Ler o tabuleiro inteiro
keys_score_action = Ler os pontos, as jogadas e as direções livres

## Levels and progress

progress_heading = Fases e progresso
progress_levels = Há um só tabuleiro, sem fases nem cronômetro. A dificuldade aumenta sozinha, conforme as peças grandes ocupam espaço. Com Repetir jogo, você tenta outro caminho com as mesmas peças; com Novo jogo, recebe outras.
progress_visits_html = A visita termina quando você fecha a aba, e só as suas preferências ficam guardadas. Com <b>Lembrar neste aparelho</b>, em Mais, ficam também a partida atual, as partidas passadas, o recorde, a lista Suas partidas e o progresso em Aprender, apenas neste navegador. Desativar a opção apaga esses dados. Para o recorde só vale o que você joga: não contam o Autoplay nem as partidas que um amigo começou.

## Keep and share a run

keep_heading = Guardar e enviar uma partida
keep_bring_back_html = <b>Retomar</b> aparece quando algo substitui uma partida em que você já jogou, e some após { $long } jogadas da nova. Ele recupera a última partida com { $long } jogadas ou mais ou, se não houver, a mais recente. <b>Partidas passadas</b>, em Mais, lista até { $kept } delas.
keep_share_html = <b>Enviar</b> compartilha o seu resultado e informa qual ajuda você usou. Também oferece três links. O primeiro contém a partida inteira até esta jogada e vai também para a barra de endereços. O desafio dá a um amigo a mesma partida desde o início, com a sua pontuação como meta. A posição é só o tabuleiro.
keep_today_html = O <b>Jogo do dia</b> dá as mesmas peças a todos até a meia-noite UTC, para vocês compararem os resultados.
keep_replay_html = A <a href="replay/">página de replay</a> reproduz uma partida, deixa você assumir o controle em qualquer jogada e abre arquivos de replay e tabuleiros colados.

## The coach

coach_heading = O tutor
coach_download = O tutor ocupa 1,3 MB, baixado na primeira vez que você o chama, e até 1 MB a mais quando cinco peças grandes lotam o tabuleiro. Ele só vê o tabuleiro, então sabe tanto quanto você sobre a próxima peça. O número que ele dá a cada jogada é a chance de um jogador consistente formar a próxima peça grande.
coach_hints_html = <b>Dica</b> indica uma jogada e explica o motivo. Em Mais, o <b>Tutor</b> aponta seus erros enquanto você joga, e o <b>Autoplay</b> joga sozinho até você mandar parar.
coach_review_html = A <b>Análise</b>, no fim do jogo e em Mais, diz o que acabou com a partida, aponta uma coisa para mudar e mostra o seu nível. Nela você pode praticar onde errou, testar outra jogada, montar qualquer tabuleiro e treinar com ele. A lista <b>Suas partidas</b> mostra a sua evolução.

## FAQ

faq_heading = Perguntas frequentes
faq_merge = Como as peças se juntam?
faq_merge_answer = Em pares de mesmo valor. Se houver três em uma fileira, juntam-se as duas mais próximas da borda para onde você empurra.
faq_twice = Uma peça pode se juntar duas vezes na mesma jogada?
faq_twice_answer = Não. A linha 2, 2, 2, 2 vira 4, 4.
faq_score = Como os pontos são contados?
faq_score_answer = Pelo valor das peças que você forma. Juntar dois 16 rende 32 pontos.
faq_new_tile = Toda jogada traz uma peça nova?
faq_new_tile_answer = Sim, desde que mude o tabuleiro.
faq_2048 = O que acontece no 2048? O jogo acaba de vez?
faq_2048_answer = Ele pausa uma vez. Depois de Continuar, segue enquanto houver jogadas, até a peça { $largest }.
faq_every_run = Dá para chegar ao 2048 em toda partida?
faq_every_run_answer = Não. As peças novas caem ao acaso, e uma maré de azar pode travar até um tabuleiro bem cuidado.
faq_save = Posso desfazer ou salvar uma partida?
faq_save_answer = Desfazer volta uma ação por vez. Para guardar suas partidas, ative “Lembrar neste aparelho”, em Mais. Para levar uma delas a outro aparelho, aperte Enviar e depois Copiar link.
faq_undo = O que o Desfazer restaura?
faq_undo_answer = As peças, os pontos, o número de jogadas, a pausa e as peças que estão por vir. A mesma jogada traz a mesma peça nova.
faq_privacy = O link manda a minha partida para algum lugar?
faq_privacy_answer = Não. A partida fica na parte do endereço depois do #, que os navegadores nunca enviam a um servidor.

game_needs_scripts = Este jogo precisa de JavaScript, que está desativado. Ative-o e recarregue a página para jogar. O guia abaixo funciona sem ele.
game_keys = As setas movem. Z desfaz, e Y refaz. H dá uma dica. As teclas 1 a 4 leem uma linha; 5 a 8, uma coluna; e B, o tabuleiro inteiro.
