## To 512

lesson_slide_and_merge_title = Deslize e junte
lesson_slide_and_merge_idea = Cada jogada desliza todas as peças. Duas com o mesmo número se juntam: 2 e 2 viram 4. Vá juntando até formar o 2048.
lesson_slide_and_merge_caption = Para a esquerda, juntam-se dois 2; para baixo, dois 4. A cada jogada surge uma peça: em geral um 2, às vezes um 4.
lesson_slide_and_merge_1 = As peças vão até onde puderem. Para mover, use as setas do teclado ou da tela, ou deslize o dedo.
lesson_slide_and_merge_2 = Mova um 4 contra o outro, e eles se juntam.
lesson_slide_and_merge_3 = Cada peça só se junta uma vez por jogada. Forme dois 8 e depois junte os dois.
lesson_slide_and_merge_4 = As peças só se juntam na mesma linha ou coluna. Antes, leve os dois 8 à mesma borda.
lesson_slide_and_merge_5 = A partida acaba quando o tabuleiro enche e nada se junta. Junte os dois 4 de baixo para o novo 8 encostar em outro 8.

lesson_make_room_title = Abra espaço
lesson_make_room_idea = Cada jogada traz uma peça, e cada junção tira uma. Para ter espaço, escolha a jogada que junta mais pares.
lesson_make_room_caption = Uma jogada para a esquerda junta três pares: os 4, os 2 e dois dos 8.
lesson_make_room_1 = Um par são duas peças com o mesmo número. Elas se juntam mesmo com espaço entre elas.
lesson_make_room_2 = Conte os pares nas linhas e, depois, nas colunas.
lesson_make_room_3 = Nada se junta ainda. Antes, ponha o 8, o 4 e o 2 em cima das peças iguais a eles.

lesson_pick_a_corner_title = Escolha um canto
lesson_pick_a_corner_idea = Deixe a maior peça em um canto, onde ela não atrapalha. Qualquer canto serve. Nestas lições, usamos o de baixo, à esquerda.
lesson_pick_a_corner_caption = Para baixo, depois para a esquerda: o 32 chega ao canto.
lesson_pick_a_corner_1 = O canto está marcado, e o caminho está livre.
lesson_pick_a_corner_2 = A ordem das jogadas importa. Não deixe o 4 chegar primeiro.
lesson_pick_a_corner_3 = O 8 tomou o canto. A linha do 64 está cheia, então não desliza. Tire o 8 dali e depois desça o 64.

lesson_three_directions_title = Três direções
lesson_three_directions_idea = Mova para baixo, para a esquerda e, às vezes, para a direita. Evite subir, pois isso tira a maior peça do canto.
lesson_three_directions_caption = Só para baixo e para a esquerda: os 8 e os 16 se juntam, e o 64 nem se mexe.
lesson_three_directions_1 = Duas direções juntam os 16, mas uma delas mexe no 64.
lesson_three_directions_2 = Ponha um 16 em cima do outro e depois junte os dois.
lesson_three_directions_3 = Desça o 16 de cima, e a linha de baixo faz o resto.

lesson_line_up_a_pair_title = Alinhe um par
lesson_line_up_a_pair_idea = Pense uma jogada à frente. Use uma jogada para aproximar duas peças iguais e a seguinte para juntá-las.
lesson_line_up_a_pair_caption = Para a esquerda, um 8 fica sobre o outro. Para baixo, eles se juntam.
lesson_line_up_a_pair_1 = Imagine onde o 8 de cima vai parar em cada direção.
lesson_line_up_a_pair_2 = Os 16 estão distantes. Uma jogada põe os dois na mesma coluna.
lesson_line_up_a_pair_3 = O 32 de cima iria longe demais para a esquerda. Antes, ponha uma peça pequena ao lado, para freá-lo.

lesson_lock_your_row_title = Feche a linha
lesson_lock_your_row_idea = Cheia e sem pares, a linha de baixo não desliza: está fechada. Aí, mover para a direita é tão seguro quanto para a esquerda.
lesson_lock_your_row_caption = Descer completa a linha de baixo. Depois, ela não se mexe para nenhum dos lados.
lesson_lock_your_row_1 = Uma linha fechada tem quatro peças e nenhum par. Tapar o buraco agora criaria um par de 4.
lesson_lock_your_row_2 = A linha está cheia, mas ainda desliza, pois os 16 podem se juntar. Junte os dois e tape o buraco.
lesson_lock_your_row_3 = O 32 de cima precisa ir para a direita. Antes, feche a linha de baixo.

## To 2048

lesson_feed_the_row_title = Alimente a linha de baixo
lesson_feed_the_row_idea = Para dobrar uma peça da linha de baixo, forme outra igual em cima dela e desça. Comece pelas peças perto do canto.
lesson_feed_the_row_caption = Dois 16 formam um 32 em cima do outro 32. Aí é só descer.
lesson_feed_the_row_1 = Você tem um segundo 32. Ponha-o em cima do primeiro.
lesson_feed_the_row_2 = Antes, tape o buraco ao lado dos dois 16. Assim o novo 32 vai parar em cima do outro.
lesson_feed_the_row_3 = Forme um segundo 64 com os 16 e o 32 de cima. Depois, é só descer.

lesson_build_a_chain_title = Monte uma cadeia
lesson_build_a_chain_idea = Deixe as peças grandes embaixo, em ordem de tamanho, e as menores em cima. Em uma cadeia assim, uma junção puxa a outra.
lesson_build_a_chain_caption = Um 32 dispara a cadeia inteira: 64, 128, 256 e 512.
lesson_build_a_chain_1 = Comece pela ponta menor da cadeia.
lesson_build_a_chain_2 = O 64 de cima é maior que a peça abaixo dele. Leve-o até onde possa entrar na cadeia.
lesson_build_a_chain_3 = Dois 64 formam o 128 que falta nesta cadeia.

lesson_free_a_small_tile_title = Solte a peça pequena
lesson_free_a_small_tile_idea = Uma peça pequena entre grandes desperdiça uma casa. Tire a grande de cima dela e faça a pequena crescer até se encaixar.
lesson_free_a_small_tile_caption = Para a esquerda, o 16 sai de cima do 2 preso e chega outro 2. Para baixo, eles se juntam.
lesson_free_a_small_tile_1 = O 4 da linha de baixo está preso. Ponha outro 4 em cima dele.
lesson_free_a_small_tile_2 = Forme um 4 com os dois 2. Depois, leve-o para onde está o 32.
lesson_free_a_small_tile_3 = O 32 cobre o 2 preso. Tire o 32 dali e faça o 2 crescer até 8.

lesson_crowded_board_title = Tabuleiro lotado
lesson_crowded_board_idea = Com o tabuleiro quase cheio, a peça nova pode acabar com a partida. Procure liberar duas casas ou deixar duas peças iguais encostadas.
lesson_crowded_board_caption = Descer junta dois pares. Venha a peça que vier, sobra espaço para jogar.
lesson_crowded_board_1 = Antes de mover, imagine o tabuleiro com um novo 2 ou 4. Ainda daria para jogar?
lesson_crowded_board_2 = Os 16 podem se juntar na linha ou na coluna. Qual opção deixa outro par?
lesson_crowded_board_3 = Se sobrar uma casa, imagine nela um 2 e depois um 4. Nos dois casos, tem que haver o que juntar.

## To 8192

lesson_forced_move_title = Evite a jogada forçada
lesson_forced_move_idea = Se suas linhas estão cheias, sem pares e sem nada acima, só resta mover para cima. Veja se uma peça nova pode causar isso.
lesson_forced_move_caption = Veja a armadilha. Para a esquerda, sobra um buraco; um 2 cai nele, e só resta subir. Lá se vai o canto.
lesson_forced_move_1 = Uma jogada deixa um par logo acima da linha de baixo; a outra, não.
lesson_forced_move_2 = Não deixe uma linha de três peças que uma peça nova possa completar sem formar par.
lesson_forced_move_3 = Após cada peça nova, tem que sobrar uma jogada para baixo ou para um lado.

lesson_snake_title = A cobra
lesson_snake_idea = Com a linha de baixo cheia de peças grandes, monte a linha logo acima rumo à direita. A cadeia faz a curva como uma cobra.
lesson_snake_caption = Logo acima da linha de baixo, as peças se juntam à direita. O 128 fica sobre o outro e desce.
lesson_snake_1 = O lugar da próxima peça grande é em cima da menor peça da linha de baixo.
lesson_snake_2 = Junte os 16 e siga a cobra para a direita.
lesson_snake_3 = Forme um segundo 64 e siga a cobra até a linha de baixo.

lesson_up_on_purpose_title = Suba de propósito
lesson_up_on_purpose_idea = Uma coluna cheia e sem pares não desliza. Com três colunas fechadas assim, mover para cima só mexe na quarta.
lesson_up_on_purpose_caption = Só a coluna da direita sobe. O 128 fica ao lado do outro, e mover para a esquerda junta os dois.
lesson_up_on_purpose_1 = Há um 32 na linha de baixo e outro na linha logo acima.
lesson_up_on_purpose_2 = Veja se há pares nas três colunas da esquerda. Depois, suba o 64.
lesson_up_on_purpose_3 = Há pares em algumas colunas da esquerda, então ainda não é seguro subir.

lesson_win_back_the_corner_title = Recupere o canto
lesson_win_back_the_corner_idea = Se uma peça pequena tomar o canto, aja logo. Segure a maior peça em uma fileira cheia e deslize a pequena para fora.
lesson_win_back_the_corner_caption = A linha cheia segura o 2048, e mover para a direita libera o canto. Aí é só descer.
lesson_win_back_the_corner_1 = O canto está vazio. Ocupe-o antes que outra peça caia ali.
lesson_win_back_the_corner_2 = A linha do 2048 está cheia, mas a de baixo tem um buraco.
lesson_win_back_the_corner_3 = Três colunas estão cheias e sem pares, então só a da esquerda desliza.
lesson_win_back_the_corner_4 = Desta vez, comece para cima. O 4096 fica em uma linha cheia, e o 4 pode sair dali.

## Beyond 8192

lesson_keep_a_spare_title = Tenha um 32 de reserva
lesson_keep_a_spare_idea = Com muitas peças grandes, sobra pouco espaço. Estacione um 32 ao lado da ponta da cobra e deixe-o ali enquanto você forma outro.
lesson_keep_a_spare_caption = O 32 espera enquanto os 16 se juntam. Depois, os dois 32 formam um 64, ao lado do 128.
lesson_keep_a_spare_1 = Forme o 32 de reserva ao lado do 128.
lesson_keep_a_spare_2 = Aproxime os 16 enquanto o 32 de reserva espera.
lesson_keep_a_spare_3 = Forme o segundo 32 com os 8 e o 16.

lesson_clear_with_care_title = Não limpe demais
lesson_clear_with_care_idea = Algumas peças pequenas soltas garantem jogadas seguras. Se você juntar todas, uma peça nova pode forçar as grandes a sair do lugar.
lesson_clear_with_care_caption = Veja a armadilha. Mover para a direita junta o último par pequeno, um 2 enche a linha, e só resta subir.
lesson_clear_with_care_1 = Há um par para juntar. Veja que jogadas sobrariam depois.
lesson_clear_with_care_2 = A jogada que junta mais nem sempre é a segura.
lesson_clear_with_care_3 = Antes de juntar, veja se ainda vai sobrar uma peça pequena solta.

lesson_six_in_a_block_title = Seis peças em bloco
lesson_six_in_a_block_idea = Seis peças grandes podem formar um bloco: duas linhas de três. Jogue na coluna ao lado. Com ela preenchida, dá para mover para a direita.
lesson_six_in_a_block_caption = As pequenas descem e se juntam na coluna da direita, e o bloco nem se mexe.
lesson_six_in_a_block_1 = As duas linhas do bloco estão cheias, então nada nelas desliza para os lados.
lesson_six_in_a_block_2 = Leve o 32 à coluna da direita antes de juntar os 16.
lesson_six_in_a_block_3 = Há um buraco ao lado do bloco. Tape-o antes de mover para a direita.

lesson_make_16384_title = Forme o 16384
lesson_make_16384_idea = Uma cobra completa vai se juntando até o canto. Junte primeiro logo acima da linha de baixo, depois desça e junte a linha de baixo.
lesson_make_16384_caption = Para a direita, para baixo e três vezes para a esquerda: surge o 16384.
lesson_make_16384_1 = O novo 512 tem que parar em cima do outro 512.
lesson_make_16384_2 = Um 1024 ainda não está em cima do outro.
lesson_make_16384_3 = Vá com calma. Uma jogada errada quebraria a cobra.
