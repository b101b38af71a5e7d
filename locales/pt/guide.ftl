guide_contents = Guia
guide_way_back = Voltar ao jogo

## About

about_heading = Sobre
about = 2048 é um quebra-cabeça de peças deslizantes em um tabuleiro { $side }×{ $side }. Junte peças iguais até formar uma que valha { $goal }. O jogo roda no seu aparelho, sem cadastro, anúncios nem rastreamento. Depois da primeira visita, funciona sem internet.

## How to play. Each caption stands under a picture of a board before and after a move.

rule_moves = Você começa com duas peças. Cada jogada desliza todas para uma borda, e depois uma peça nova cai em uma casa vazia, ao acaso. Em { $percent }% das vezes é um 2; nas outras, um 4.
rule_moves_caption = Para baixo: as duas peças deslizam, e cai uma terceira.
rule_merges = Duas peças iguais que se encontram viram uma só, e você ganha o valor dela em pontos. Os pares se formam a partir da borda para onde você move, e cada peça só se junta uma vez por jogada.
rule_merges_caption = Para a esquerda, antes da peça nova: { points }.
rule_blocked = Se nada desliza nem se junta naquela direção, a jogada não conta nem traz peça nova.
rule_blocked_caption = Nada se move para a direita.
rule_pause = Seu primeiro { $goal } pausa a partida. Aperte Continuar para seguir jogando.
rule_pause_caption = Mover para a esquerda forma o 2048.
rule_end = A partida acaba quando nenhuma jogada muda o tabuleiro.
rule_end_caption = Para a esquerda: a peça nova trava o tabuleiro.
rule_undo = { undo } anula uma jogada ou um Continuar, até as últimas { $limit } ações, mesmo depois do fim da partida. Refazer repete o que foi desfeito.
rule_undo_caption = { undo } destrava o tabuleiro.
rule_restart = Reiniciar volta ao início desta partida, e Nova partida sorteia outra. Os dois zeram os pontos e as jogadas e limpam o histórico do { undo }.
rule_restart_caption = Reiniciar, depois de duas jogadas.
rule_not_saved = As partidas só são salvas se você pedir. Ao recarregar a página, a partida continua; ao fechar a aba, ela se perde. Para guardá-las, abra Mais, depois Configurações, e ative “Lembrar neste aparelho”.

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
tip_undo_heading = Estude com o { undo }
tip_undo = Com o tabuleiro lotado, teste cada direção e desfaça a jogada.
tip_undo_fatal = Para a direita, a partida acaba se cair um 2.
tip_undo_safe = Para baixo, ela continua.

## Controls

controls_heading = Controles
touch_heading = Toque e mouse
touch = Deslize o dedo ou arraste o mouse no tabuleiro ou bem ao lado dele, ou aperte os botões de direção. { undo }, Reiniciar, Nova partida e Continuar agem na hora, sem pedir confirmação. Em Configurações, você pode passar os botões de direção para a esquerda e ligar o som.
keyboard_heading = Teclado
keyboard = As teclas funcionam quando o tabuleiro está visível e em foco. Clique nele ou chegue até ele com Tab.
keys_move = Setas ou W A S D
keys_move_action = Mover
keys_undo_action = Desfazer, refazer
keys_speed = + e −
keys_speed_action = Mudar a velocidade do modo automático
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
progress_levels = Há um só tabuleiro, sem fases nem cronômetro. A dificuldade aumenta sozinha, conforme as peças grandes ocupam espaço. Com Reiniciar, você tenta outro caminho com as mesmas peças; com Nova partida, recebe outras.
progress_kept_html = Suas configurações e seu progresso em { learn } ficam sempre guardados. As partidas e o recorde somem ao fechar a aba, a menos que você ative <b>Lembrar neste aparelho</b>. A pergunta aparece uma só vez, na 30ª jogada ou no fim da primeira partida. No app instalado, a opção já vem ativada. Desativá-la apaga as partidas salvas. Para o recorde só vale o que você joga: não contam o modo automático nem as partidas que um amigo começou.
progress_backup_html = Tudo isso fica só neste navegador, e <b>o Safari esquece um site depois de uma semana sem visitas</b>. Para não perder nada, instale o app na tela de início ou salve um backup, ambos em Configurações. O app instalado pelo Safari começa vazio: restaure um backup nele, como faria em um aparelho novo.

## Keep and share a game

keep_heading = Guardar e compartilhar partidas
keep_games_html = <b>{ your_games }</b> lista as partidas em que você já jogou e mostra a sua evolução. Lá você pode continuar, analisar, compartilhar ou apagar cada uma.
keep_bring_back_html = <b>Recuperar</b> aparece quando algo substitui uma partida em que você já jogou, e some após { $long } jogadas. Ele traz de volta a última partida com { $long } jogadas ou mais ou, se não houver, a mais recente.
keep_share_html = <b>Compartilhar</b>, em Mais, envia o seu resultado e informa qual ajuda você usou. Também oferece três links. O primeiro contém a partida inteira até esta jogada. O desafio dá a um amigo as mesmas peças, com a sua pontuação como meta. A posição é só o tabuleiro.
keep_today_html = Em <b>Hoje</b> há uma partida e um problema, iguais para todos na mesma data. Vale a primeira tentativa. Termine um dos dois a cada dia para somar dias seguidos.
keep_replay_html = <a href="replay/">Abrir um replay ou tabuleiro</a>, em Mais, aceita um arquivo ou um tabuleiro colado. Você pode assumir o controle em qualquer jogada.

## The coach

coach_heading = O tutor
coach_download = O tutor ocupa 1,3 MB, baixado na primeira vez que você o chama, e 5,6 MB a mais quando quatro peças grandes lotam o tabuleiro ou quando ele joga sozinho a partir de 4096. Ele também é baixado após 30 jogadas de uma partida, a menos que o navegador peça para economizar dados, para que as dicas e a análise funcionem offline. Ele só vê o tabuleiro, então sabe tanto quanto você sobre a próxima peça. O número que ele dá a cada jogada é a chance de um jogador consistente formar a próxima peça grande. Com quatro ou mais peças grandes, é a chance do próprio tutor.
coach_hints_html = <b>{ hint }</b> indica uma jogada e explica o motivo. Em Mais, o <b>{ coach }</b> aponta seus erros enquanto você joga, e o <b>Modo automático</b> joga sozinho até você mandar parar.
coach_review_html = A <b>{ review }</b>, no fim da partida e em Mais, diz por que você perdeu, aponta uma coisa para mudar e mostra o seu nível. Nela você pode praticar onde errou, testar outra jogada, montar qualquer tabuleiro e treinar com ele.

## FAQ

faq_heading = Perguntas frequentes
faq_merge = Como as peças se juntam?
faq_merge_answer = Em pares de mesmo valor. Se houver três em uma fileira, juntam-se as duas mais próximas da borda para onde você move.
faq_twice = Uma peça pode se juntar duas vezes na mesma jogada?
faq_twice_answer = Não. A linha 2, 2, 2, 2 vira 4, 4.
faq_score = Como os pontos são contados?
faq_score_answer = Pelo valor das peças que você forma. Juntar dois 16 rende 32 pontos.
faq_new_tile = Toda jogada traz uma peça nova?
faq_new_tile_answer = Sim, desde que mude o tabuleiro.
faq_2048 = O que acontece no 2048? A partida acaba de vez?
faq_2048_answer = Ela pausa uma vez. Depois de Continuar, segue enquanto houver jogadas, até a peça { $largest }.
faq_every_game = Dá para chegar ao 2048 em toda partida?
faq_every_game_answer = Não. As peças novas caem ao acaso, e uma maré de azar pode travar até um tabuleiro bem cuidado.
faq_save = Posso desfazer ou salvar uma partida?
faq_save_answer = { undo } volta uma ação por vez. Para guardar suas partidas, ative “Lembrar neste aparelho” em Configurações. Para levá-las a outro aparelho, salve um backup e restaure-o lá.
faq_undo = O que o { undo } restaura?
faq_undo_answer = As peças, os pontos, o número de jogadas, a pausa e as peças que estão por vir. A mesma jogada traz a mesma peça nova.
faq_privacy = O link manda a minha partida para algum lugar?
faq_privacy_answer = Não. A partida fica na parte do endereço depois do #, que os navegadores nunca enviam a um servidor.

## Between the game and the guide

game_needs_scripts = Este jogo precisa de JavaScript, que está desativado. Ative-o e recarregue a página para jogar. O guia abaixo funciona sem ele.
game_keys = As setas movem. Z desfaz, e Y refaz. H dá uma dica. As teclas 1 a 4 leem uma linha; 5 a 8, uma coluna; e B, o tabuleiro inteiro.
