## What a move does

merges_in_corner = { $form ->
    [hint] Ходите { direction }, чтобы из двух плиток { $tile } собрать { $double } в углу.
    [second] Заодно в углу соединяются две плитки { $tile }.
    [lacking] Ходом { direction } вы упускаете шанс соединить в углу две плитки { $tile }.
   *[first] Этот ход собирает в углу { $double } из двух плиток { $tile }.
}
keeps_corner = { $form ->
    [hint] Ходите { direction }, чтобы плитка { $tile } осталась в углу.
    [second] При этом плитка { $tile } остаётся в углу.
    [lacking] Ход { direction } уводит плитку { $tile } из угла.
   *[first] Так плитка { $tile } остаётся в углу.
}
regains_corner = { $form ->
    [hint] Ходите { direction }, чтобы плитка { $tile } встала в угол.
    [second] Заодно плитка { $tile } встаёт в угол.
    [lacking] Ходом { direction } вы упускаете шанс поставить плитку { $tile } в угол.
   *[first] Так плитка { $tile } встаёт в угол.
}
clears_way_to_corner = { $form ->
    [hint] Ходите { direction }, чтобы открыть плитке { $tile } путь в угол.
    [second] Заодно плитке { $tile } открывается путь в угол.
    [lacking] Ходом { direction } вы упускаете шанс открыть плитке { $tile } путь в угол.
   *[first] Этот ход открывает плитке { $tile } путь в угол.
}
on_edge = { $form ->
    [hint] Ходите { direction }, чтобы плитка { $tile } не стояла посреди поля.
    [second] При этом плитка { $tile } стоит у края.
    [lacking] Ход { direction } оставляет плитку { $tile } посреди поля.
   *[first] Так плитка { $tile } стоит у края поля.
}
line = { $line ->
    [up] в верхнем ряду
    [down] в нижнем ряду
    [left] в левом столбце
   *[right] в правом столбце
}
keeps_row = { $form ->
    [hint] Ходите { direction }, чтобы плитка { $tile } осталась { line }.
    [second] При этом плитка { $tile } остаётся { line }.
    [lacking] После хода { direction } плитка { $tile } не останется { line }.
   *[first] Так плитка { $tile } остаётся { line }.
}
locks_row = { $form ->
    [hint] Ходите { direction }, чтобы закрепить плитку { $tile } { line }.
    [second] При этом плитка { $tile } закреплена { line }.
   *[first] Так плитка { $tile } закреплена { line }.
}
leaves_gap = После хода { direction } { line } будет пустая клетка.
leaves_pair = После хода { direction } { line } будет пара, и плитки смогут сдвинуться.
frees = { $form ->
    [hint] Ходите { direction }, чтобы освободить плитку { $tile }, зажатую крупными.
    [second] Заодно освобождается зажатая плитка { $tile }.
    [lacking] После хода { direction } плитка { $tile } остаётся зажата крупными.
   *[first] Этот ход освобождает плитку { $tile }, зажатую крупными.
}
merges = { $form ->
    [hint] Ходите { direction }, чтобы соединить две плитки { $tile }.
    [second] Заодно соединяются две плитки { $tile }.
    [lacking] Ходом { direction } вы упускаете шанс соединить две плитки { $tile }.
   *[first] Этот ход соединяет две плитки { $tile }.
}
merges_pairs = { $form ->
    [hint] Ходите { direction }, чтобы соединить сразу { pairs_accusative }.
    [second] Заодно этот ход соединяет сразу { pairs_accusative }.
    [lacking] Ходом { direction } вы упускаете шанс соединить сразу { pairs_accusative }.
   *[first] Этот ход соединяет сразу { pairs_accusative }.
}
lines_up = { $form ->
    [hint] Ходите { direction }, чтобы две плитки { $tile } оказались рядом.
    [second] При этом две плитки { $tile } оказываются рядом.
    [lacking] Ходом { direction } вы упускаете шанс поставить две плитки { $tile } рядом.
   *[first] Так две плитки { $tile } встают рядом, и их можно соединить.
}
makes_second = { $form ->
    [hint] Ходите { direction }, чтобы собрать вторую плитку { $tile } рядом с первой.
    [second] При этом рядом с плиткой { $tile } появляется вторая.
    [lacking] Ходом { direction } вы упускаете шанс собрать вторую плитку { $tile } рядом с первой.
   *[first] Так рядом с плиткой { $tile } появляется вторая, и их можно соединить.
}
beside = { $form ->
    [hint] Ходите { direction }, чтобы плитка { $tile } оказалась возле { $double }.
    [second] При этом плитка { $tile } стоит возле { $double }.
    [lacking] После хода { direction } плитки { $tile } и { $double } стоят порознь.
   *[first] Так плитка { $tile } стоит возле { $double }.
}
joins_pair = { $form ->
    [hint] Ходите { direction }, чтобы свести вместе две плитки { $tile }.
    [second] Заодно сходятся две плитки { $tile }, стоявшие порознь.
    [lacking] Ходом { direction } вы упускаете шанс свести вместе две плитки { $tile }.
   *[first] Так сходятся две плитки { $tile }, стоявшие порознь.
}
joins = { $form ->
    [hint] Ходите { direction }, чтобы свести вместе плитки { $tile } и { $other }.
    [second] Заодно плитки { $tile } и { $other } встают рядом.
   *[first] Так плитки { $tile } и { $other } встают рядом.
}
moves_only = { $form ->
    [hint] Ходите { direction }, чтобы все плитки крупнее { $tile } остались на месте.
    [second] При этом все плитки крупнее { $tile } остаются на месте.
   *[first] Так все плитки крупнее { $tile } остаются на месте.
}
merges_beside = { $form ->
    [hint] Ходите { direction }, чтобы две плитки { $tile } соединились возле { $other }.
    [second] Заодно две плитки { $tile } соединяются возле { $other }.
    [lacking] Ходом { direction } вы упускаете шанс соединить две плитки { $tile } возле { $other }.
   *[first] Так две плитки { $tile } соединяются возле { $other }.
}
gathers = { $form ->
    [hint] Ходите { direction }, чтобы придвинуть плитки к { $tile }.
    [second] Заодно плитки придвигаются к { $tile }.
    [lacking] Ход { direction } не придвигает плитки к { $tile }.
   *[first] Этот ход придвигает плитки к { $tile }.
}
later_merge = { $kind ->
    [alone] собрать и присоединить вторую плитку { $tile }
   *[pair] соединить две плитки { $tile }
}
sets_up = { $form ->
    [hint] Ходите { direction }: так больше шансов скоро { later_merge }.
   *[first] Так больше шансов скоро { later_merge }.
}

## What a move risks

risk_at_once = { $risk ->
    [100] После хода { direction } вы сразу проиграете.
    [90] После хода { direction } вы сразу проиграете в 9 случаях из 10.
   *[other] После хода { direction } вы сразу проиграете в 1 случае из 10.
}
risk_soon = { $risk ->
    [100] После хода { direction } тупик неизбежен в ближайшие пять ходов.
   *[other] После хода { direction } риск тупика в ближайшие пять ходов — { $risk }%.
}
risk_of_forced_move = После хода { direction } с вероятностью { $risk }% придётся сразу увести плитку { $tile } из угла.
delays_merge = { $moves ->
    [1] После хода { direction } шанс следующим ходом { later_merge } — { $worse }% вместо { $better }%.
   *[other] После хода { direction } шанс { later_merge } за { moves } — { $worse }% вместо { $better }%.
}
crowds_later = { $cells ->
    [one] После хода { direction } станет тесно: через { moves } будет примерно { $cells } свободная клетка, а не { $better }.
    [few] После хода { direction } станет тесно: через { moves } будет примерно { $cells } свободные клетки, а не { $better }.
   *[many] После хода { direction } станет тесно: через { moves } будет примерно { $cells } свободных клеток, а не { $better }.
}
traps = Ход { direction } зажимает плитку { $tile } между крупными.
no_plain_fault = После хода { direction } играть становится труднее.

## The rest of a hint

swipe = Ходите { direction }.
only_move = Ходите { direction }: других ходов нет.
makes = Ходите { direction }, чтобы собрать { $tile }.
makes_too = Ход { direction } тоже даёт { $tile }.
own_risk = { $risk ->
    [100] Эту партию уже не спасти.
    [90] Но и тогда новая плитка закончит партию в 9 случаях из 10.
   *[other] Но и тогда новая плитка закончит партию в 1 случае из 10.
}
must_leave_corner = Удержать плитку { $tile } в углу не выйдет.
worth_leaving_corner = Здесь стоит увести плитку { $tile } из угла.
only_bad = Подойдёт любой ход, кроме хода { direction }.
only_bad_corner = Только не ходите { direction }: плитка { $tile } уйдёт из угла.
only_bad_row = Только не ходите { direction }: плитка { $tile } не останется { line }.
as_good = Ход { direction } почти не хуже.
all_as_good = Остальные ходы почти не хуже.

## The numbers

aim_make = Шанс собрать { $tile }
aim_last = Шанс продержаться ещё пять ходов
chance_of_move = { direction } { $percent }%
chances = { $aim }: { $moves }.

## A move that was played

was_only_move = Других ходов не было.
was_better = Лучше был ход { direction }.
as_good_as_best = Это почти не хуже хода { direction }.
remark_inaccuracy = Неточность.
remark_mistake = Ошибка.
remark_blunder = Грубая ошибка.
luck_fatal = Плитка { $tile } выпала в ряду { $row }, столбце { $column }, и партия закончилась. Риск был всего { $risk }%.
luck_forcing = Плитка { $tile } выпала в ряду { $row }, столбце { $column }, и остался только ход { direction }.
luck_awkward = Плитка { $tile } выпала в ряду { $row }, столбце { $column } и сильно помешала.

## What ended the game

ending_fatal = { $risk ->
    [100] Последний ход ({ direction }) не оставил шансов: выпала плитка { $tile }, и возник тупик.
   *[other] Последним ходом ({ direction }) вы пошли на риск в { $risk }%: выпала плитка { $tile }, и возник тупик.
}
ending_safer = { $risk ->
    [0] Ход { direction } был безопасен.
    [10] При ходе { direction } риск был всего 10%.
   *[other] При ходе { direction } риск был меньше: { $risk }%.
}
ending_turning_point = { $moves ->
    [0] Партия проиграна последним ходом.
   *[other] Ход { $number } стал переломным, и через { moves } партия закончилась.
}
ending_fatal_luck = { $risk ->
    [10] Не повезло. Последний ход был верным, но выпала плитка { $tile }, и возник тупик. Так бывает в 1 случае из 10.
   *[other] К последнему ходу на поле было уже слишком тесно: выпала плитка { $tile }, и возник тупик.
}
ending_earlier_luck = Не повезло. Ход { $number } был верным, но плитка { $tile } выпала неудачно, и через { moves } возник тупик.

## One thing to change

lapses_in_occasions = { $lapses ->
    [one] { $lapses } раз из { $occasions }
    [few] { $lapses } раза из { $occasions }
   *[many] { $lapses } раз из { $occasions }
}
good_tenths = { $good ->
    [0] меньше 1 хода из 10
    [one] { $good } ход из 10
    [10] почти каждый ход
    [few] { $good } хода из 10
   *[many] { $good } ходов из 10
}
bad_tenths = { $bad ->
    [0] меньше 1 хода из 10
    [one] { $bad } ход из 10
    [10] почти каждый ход
    [few] { $bad } хода из 10
   *[many] { $bad } ходов из 10
}
habit_figure = { $habit ->
    [no-corner] Крупнейшая плитка стояла в углу { good_tenths }.
    [leaves-corner] Когда был выбор, вы уводили её из угла { lapses_in_occasions }.
    [breaks-row] Когда был выбор, вы уводили крупную плитку с её линии { lapses_in_occasions }.
    [leaves-row-open] Линия с крупнейшей плиткой была закреплена { good_tenths }.
    [traps-tiles] Мелкая плитка была зажата крупными { bad_tenths }.
    [skips-merges] Когда был выбор, вы { lapses_in_occasions } соединяли меньше пар, чем могли.
    [risks-forced-move] Когда был выбор, вы рисковали вынужденно уйти из угла { lapses_in_occasions }.
    [breaks-chain] Плитки 256 и крупнее стояли одной цепочкой, по убыванию, { good_tenths }.
   *[takes-risks] Когда был ход безопаснее, вы шли на риск тупика { lapses_in_occasions }.
}
habit_advice = { $habit ->
    [no-corner] Выберите угол и старайтесь ходить только в две стороны, ведущие к нему.
    [leaves-corner] Перед каждым ходом проверяйте, не сдвинется ли плитка в углу.
    [breaks-row] Держите их вдоль одного края и не ходите в сторону от него.
    [leaves-row-open] Заполните эту линию четырьмя разными плитками, чтобы она не сдвигалась.
    [traps-tiles] Оставляйте рядом с мелкой плиткой свободную клетку или другую мелкую.
    [skips-merges] Соединяйте как можно больше пар, если угол при этом не сдвигается.
    [risks-forced-move] Избегайте полных линий без пар, за которыми пусто, и не убирайте слишком много плиток сразу.
    [breaks-chain] После крупного слияния сначала ставьте новую плитку рядом со следующей по величине.
   *[takes-risks] Если свободных клеток три или меньше, ходите так, чтобы две одинаковые плитки оказались рядом.
}
short_figure = { $habit ->
    [no-corner] { good_tenths }
    [leaves-row-open] { good_tenths }
    [breaks-chain] { good_tenths }
    [traps-tiles] { bad_tenths }
   *[other] { lapses_in_occasions }
}
trend_same_habit = В прошлой партии — { $before }.
trend_earlier_habit = Прошлая цель, «{ $title }»: тогда — { $before }, теперь — { $after }.
trend_progress = Заметный прогресс!
habit_in_earlier_games = { $games ->
    [1] В этой партии такого не было, поэтому вот итог за прошлую.
    [one] В этой партии такого не было, поэтому вот итог за { $games } последнюю партию.
    [few] В этой партии такого не было, поэтому вот итог за { $games } последние партии.
   *[many] В этой партии такого не было, поэтому вот итог за { $games } последних партий.
}
clearest_case = Самый явный пример — ход { $number }.
sound_title = Чистая партия
sound_game = Тренер не нашёл ошибок.
sound_in_corner = Тренер не нашёл ошибок, а крупнейшая плитка стояла в углу { good_tenths }.
nothing_to_judge = Оценивать пока нечего: ходов не было.
scattered_title = Явной вредной привычки нет
scattered = Начните с хода { $number }: он обошёлся дороже всего.

## The level

level = С такой игрой обычно собирают { $tile }.
