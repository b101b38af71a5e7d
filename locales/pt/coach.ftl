## What a move does

merges_in_corner = { $form ->
    [hint] Mova { toward } e junte dois { $tile } em um { $double } no canto.
    [second] Isso também junta dois { $tile } no canto.
    [lacking] Ao mover { toward }, você perde a chance de juntar dois { $tile } no canto.
   *[first] Isso junta dois { $tile } em um { $double } no canto.
}
keeps_corner = { $form ->
    [hint] Mova { toward } e mantenha o { $tile } no canto.
    [second] Isso também mantém o { $tile } no canto.
    [lacking] Mover { toward } tira o { $tile } do canto.
   *[first] Isso mantém o { $tile } no canto.
}
regains_corner = { $form ->
    [hint] Mova { toward } e leve o { $tile } a um canto.
    [second] Isso também leva o { $tile } a um canto.
    [lacking] Ao mover { toward }, você perde a chance de levar o { $tile } a um canto.
   *[first] Isso leva o { $tile } a um canto.
}
clears_way_to_corner = { $form ->
    [hint] Mova { toward } e abra o caminho do { $tile } até o canto.
    [second] Isso também abre o caminho do { $tile } até o canto.
    [lacking] Ao mover { toward }, você perde a chance de abrir o caminho do { $tile } até o canto.
   *[first] Isso abre o caminho do { $tile } até o canto.
}
on_edge = { $form ->
    [hint] Mova { toward }: assim o { $tile } não fica no meio do tabuleiro.
    [second] Isso também deixa o { $tile } em uma borda.
    [lacking] Mover { toward } deixa o { $tile } no meio do tabuleiro.
   *[first] Isso deixa o { $tile } em uma borda do tabuleiro.
}
# It follows "a", "na" or "da".
line = { $line ->
    [up] linha de cima
    [down] linha de baixo
    [left] coluna da esquerda
   *[right] coluna da direita
}
keeps_row = { $form ->
    [hint] Mova { toward } e mantenha o { $tile } na { line }.
    [second] Isso também mantém o { $tile } na { line }.
    [lacking] Mover { toward } tira o { $tile } da { line }.
   *[first] Isso mantém o { $tile } na { line }.
}
locks_row = { $form ->
    [hint] Mova { toward }: cheia, a { line } segura o { $tile } no lugar.
    [second] Isso também deixa a { line } cheia, segurando o { $tile } no lugar.
   *[first] Isso deixa a { line } cheia, segurando o { $tile } no lugar.
}
leaves_gap = Mover { toward } deixa um buraco na { line }.
leaves_pair = Mover { toward } deixa um par na { line }, que ainda pode deslizar.
frees = { $form ->
    [hint] Mova { toward } e rompa o cerco de peças grandes em volta do { $tile }.
    [second] Isso também rompe o cerco em volta do { $tile }.
    [lacking] Mover { toward } mantém o { $tile } cercado por peças maiores.
   *[first] Isso rompe o cerco de peças grandes em volta do { $tile }.
}
merges = { $form ->
    [hint] Mova { toward } e junte dois { $tile }.
    [second] Isso também junta dois { $tile }.
    [lacking] Ao mover { toward }, você perde a chance de juntar dois { $tile }.
   *[first] Isso junta dois { $tile }.
}
merges_pairs = { $form ->
    [hint] Mova { toward } e junte { $pairs } pares de uma vez.
    [second] Isso também junta { $pairs } pares de uma vez.
    [lacking] Ao mover { toward }, você perde a chance de juntar { $pairs } pares de uma vez.
   *[first] Isso junta { $pairs } pares de uma vez.
}
lines_up = { $form ->
    [hint] Mova { toward } e deixe dois { $tile } encostados.
    [second] Isso também deixa dois { $tile } encostados.
    [lacking] Ao mover { toward }, você perde a chance de deixar dois { $tile } encostados.
   *[first] Isso deixa dois { $tile } encostados, prontos para juntar.
}
makes_second = { $form ->
    [hint] Mova { toward } e forme outro { $tile } encostado no primeiro.
    [second] Isso também forma outro { $tile } encostado no primeiro.
    [lacking] Ao mover { toward }, você perde a chance de formar outro { $tile } encostado no primeiro.
   *[first] Isso forma outro { $tile } encostado no primeiro, pronto para juntar.
}
beside = { $form ->
    [hint] Mova { toward } e deixe o { $tile } encostado no { $double }.
    [second] Isso também deixa o { $tile } encostado no { $double }.
    [lacking] Mover { toward } deixa o { $tile } separado do { $double }.
   *[first] Isso deixa o { $tile } encostado no { $double }.
}
joins_pair = { $form ->
    [hint] Mova { toward } e aproxime dois { $tile } que estão separados.
    [second] Isso também aproxima dois { $tile } que estão separados.
    [lacking] Ao mover { toward }, você perde a chance de aproximar dois { $tile }.
   *[first] Isso aproxima dois { $tile } que estavam separados.
}
joins = { $form ->
    [hint] Mova { toward } e aproxime o { $tile } do { $other }.
    [second] Isso também aproxima o { $tile } do { $other }.
   *[first] Isso aproxima o { $tile } do { $other }.
}
moves_only = { $form ->
    [hint] Mova { toward }: as peças maiores que { $tile } ficam onde estão.
    [second] Isso também deixa as peças maiores que { $tile } onde estão.
   *[first] Isso deixa as peças maiores que { $tile } onde estão.
}
merges_beside = { $form ->
    [hint] Mova { toward } e junte dois { $tile } em uma peça vizinha do { $other }.
    [second] Isso também junta dois { $tile } em uma peça vizinha do { $other }.
    [lacking] Ao mover { toward }, você perde a chance de juntar dois { $tile } em uma peça vizinha do { $other }.
   *[first] Isso junta dois { $tile } em uma peça vizinha do { $other }.
}
gathers = { $form ->
    [hint] Mova { toward } e leve as peças na direção do { $tile }.
    [second] Isso também leva as peças na direção do { $tile }.
    [lacking] Mover { toward } não leva as peças na direção do { $tile }.
   *[first] Isso leva as peças na direção do { $tile }.
}
later_merge = { $kind ->
    [alone] formar e juntar outro { $tile }
   *[pair] juntar dois { $tile }
}
sets_up = { $form ->
    [hint] Mova { toward } e aumente a chance de { later_merge } logo.
   *[first] Isso aumenta a chance de { later_merge } logo.
}

## What a move risks

risk_at_once = { $risk ->
    [100] Mover { toward } acaba com a partida na hora.
    [90] Ao mover { toward }, o risco de perder na hora é de 90%.
   *[other] Ao mover { toward }, o risco de perder na hora é de 10%.
}
risk_soon = { $risk ->
    [100] Mover { toward } com certeza trava tudo em até cinco jogadas.
   *[other] Ao mover { toward }, o risco de travar em até cinco jogadas é de { $risk }%.
}
risk_of_forced_move = Ao mover { toward }, há { $risk }% de risco de você ter que tirar o { $tile } do canto na jogada seguinte.
delays_merge = { $moves ->
    [1] Mover { toward } reduz de { $better }% para { $worse }% a chance de { later_merge } na próxima jogada.
   *[other] Mover { toward } reduz de { $better }% para { $worse }% a chance de { later_merge } nas próximas { moves }.
}
crowds_later = { $cells ->
    [0] Mover { toward } lota o tabuleiro: após { moves }, você terá cerca de { $cells } casas livres, em vez de { $better }.
    [one] Mover { toward } lota o tabuleiro: após { moves }, você terá cerca de { $cells } casa livre, em vez de { $better }.
   *[other] Mover { toward } lota o tabuleiro: após { moves }, você terá cerca de { $cells } casas livres, em vez de { $better }.
}
traps = Mover { toward } prende o { $tile } entre peças maiores.
no_plain_fault = Mover { toward } deixa o tabuleiro mais difícil de jogar.

## The rest of a hint

swipe = Mova { toward }.
only_move = Mova { toward }: é a única jogada.
makes = Mova { toward } e forme o { $tile }.
makes_too = Mover { toward } também forma o { $tile }.
own_risk = { $risk ->
    [100] Nenhuma jogada salva esta partida.
    [90] Mesmo assim, o risco de perder com a peça nova é de 90%.
   *[other] Mesmo assim, o risco de perder com a peça nova é de 10%.
}
must_leave_corner = Nenhuma jogada mantém o { $tile } no canto.
worth_leaving_corner = Aqui vale a pena tirar o { $tile } do canto.
only_bad = Qualquer jogada serve, menos { toward }.
only_bad_corner = Só evite mover { toward }: isso tira o { $tile } do canto.
only_bad_row = Só evite mover { toward }: isso tira o { $tile } da { line }.
as_good = Mover { toward } dá quase no mesmo.
all_as_good = As outras jogadas dão quase no mesmo.

## The numbers

aim_make = Chance de formar { $tile }
aim_last = Chance de durar mais cinco jogadas
chance_of_move = { direction } { $percent }%
chances = { $aim }: { $moves }.

## A move that was played

was_only_move = Era a única jogada.
was_better = Era melhor mover { toward }.
as_good_as_best = É quase tão bom quanto mover { toward }.
remark_inaccuracy = Imprecisão.
remark_mistake = Erro.
remark_blunder = Erro grave.
luck_fatal = Um { $tile } caiu na linha { $row }, coluna { $column }, e acabou com a partida. O risco era de só { $risk }%.
luck_forcing = Um { $tile } caiu na linha { $row }, coluna { $column }, e só restou mover { toward }.
luck_awkward = Um { $tile } caiu na linha { $row }, coluna { $column }, onde atrapalhou muito.

## What ended the game

ending_fatal = { $risk ->
    [100] Sua última jogada, { toward }, era derrota certa, e um novo { $tile } travou o tabuleiro.
   *[other] Sua última jogada, { toward }, tinha { $risk }% de risco, e um novo { $tile } travou o tabuleiro.
}
ending_safer = { $risk ->
    [0] Mover { toward } era seguro.
    [10] Mover { toward } tinha só 10% de risco.
   *[other] Mover { toward } tinha um risco menor, de { $risk }%.
}
ending_turning_point = { $moves ->
    [0] Você perdeu a partida na última jogada.
   *[other] A jogada { $number } foi a decisiva, e a partida terminou { moves } depois.
}
ending_fatal_luck = { $risk ->
    [10] Foi azar. Sua última jogada foi boa, mas um novo { $tile } travou o tabuleiro. Isso acontece 1 vez em 10.
   *[other] Na última jogada, o tabuleiro lotado já não tinha salvação, e um novo { $tile } o travou.
}
ending_earlier_luck = Foi azar. A jogada { $number } foi boa, mas um novo { $tile } caiu em um lugar ruim, e o tabuleiro travou { moves } depois.

## One thing to change

lapses_in_occasions = { $lapses ->
    [0] { $lapses } vezes em { $occasions }
    [one] { $lapses } vez em { $occasions }
   *[other] { $lapses } vezes em { $occasions }
}
good_tenths = { $good ->
    [0] menos de 1 a cada 10 jogadas
    [10] quase todas as jogadas
    [one] { $good } a cada 10 jogadas
   *[other] { $good } a cada 10 jogadas
}
bad_tenths = { $bad ->
    [0] menos de 1 a cada 10 jogadas
    [10] quase todas as jogadas
    [one] { $bad } a cada 10 jogadas
   *[other] { $bad } a cada 10 jogadas
}
habit_figure = { $habit ->
    [no-corner] Sua maior peça ficou em um canto em { good_tenths }.
    [leaves-corner] Quando tinha escolha, você a tirou do canto { lapses_in_occasions }.
    [breaks-row] Quando tinha escolha, você tirou uma peça grande da fileira { lapses_in_occasions }.
    [leaves-row-open] A fileira da sua maior peça ficou cheia e parada em { good_tenths }.
    [traps-tiles] Uma peça pequena ficou cercada por maiores em { bad_tenths }.
    [skips-merges] Quando uma jogada juntava mais que outra, você preferiu juntar menos { lapses_in_occasions }.
    [risks-forced-move] Quando tinha escolha, você correu o risco de ter que sair do canto { lapses_in_occasions }.
    [breaks-chain] Suas peças de 256 ou mais ficaram em cadeia, vizinhas e em ordem de tamanho, em { good_tenths }.
   *[takes-risks] Quando havia uma jogada mais segura, você correu o risco de travar { lapses_in_occasions }.
}
habit_advice = { $habit ->
    [no-corner] Escolha um canto e, sempre que puder, use as duas direções que levam a ele.
    [leaves-corner] Antes de mover, veja se a peça do canto vai ficar no lugar.
    [breaks-row] Deixe as grandes em uma borda e não mova para o lado oposto a ela.
    [leaves-row-open] Complete essa fileira com quatro peças diferentes, para ela não deslizar.
    [traps-tiles] Cada peça pequena precisa de uma casa livre ou de outra pequena ao lado.
    [skips-merges] Junte o máximo de pares, desde que a peça do canto fique no lugar.
    [risks-forced-move] Evite ficar só com fileiras cheias e sem pares, e não elimine peças demais de uma vez.
    [breaks-chain] Após cada junção grande, encoste a peça nova na próxima maior antes de continuar.
   *[takes-risks] Com três casas livres ou menos, escolha uma jogada que deixe duas peças iguais encostadas.
}
short_figure = { $habit ->
    [no-corner] { good_tenths }
    [leaves-row-open] { good_tenths }
    [breaks-chain] { good_tenths }
    [traps-tiles] { bad_tenths }
   *[other] { lapses_in_occasions }
}
trend_same_habit = Na partida anterior: { $before }.
trend_earlier_habit = Seu último foco, “{ $title }”, passou de { $before } para { $after }.
trend_progress = É um belo progresso!
habit_in_earlier_games = Isso não aconteceu nesta partida, então a contagem é das suas últimas { $games } partidas.
clearest_case = O caso mais claro foi na jogada { $number }.
sound_title = Uma partida sólida
sound_game = O tutor não encontrou erros.
sound_in_corner = O tutor não encontrou erros, e sua maior peça ficou em um canto em { good_tenths }.
nothing_to_judge = Ainda não há jogadas para avaliar.
scattered_title = Nenhum hábito se destaca
scattered = Comece pela jogada { $number }, a que custou mais caro.

## The level

level = Quem joga assim costuma chegar ao { $tile }.
