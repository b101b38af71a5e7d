### Form of address: «вы», in lower case. The letter ё is written. Nothing depends on the player's gender.
### A tile's value is never declined and never counts a noun: «плитка 32», «две плитки 32», «собрать 2048».
### tile: плитка
### cell: клетка
### board: поле (a given layout: позиция)
### move: ход
### swipe: ход, ходить (the gesture itself: свайп)
### merge: соединить, слияние
### make (a tile): собрать
### corner: угол
### row: ряд
### column: столбец
### line: линия
### pair: пара
### run: партия
### seed: сид
### hint: совет
### coach: тренер
### review: разбор
### earlier runs: прошлые партии (the button: Архив)
### replay: запись
### practice: практика
### drill: отработка
### lesson: урок
### puzzle: задача
### streak: серия
### chain: цепочка
### snake: змейка
### locked row: закреплённый ряд
### trapped, walled in: зажатая
### jam: тупик
### challenge: вызов
### visit: сеанс

## Pieces that other messages refer to

direction = { $direction ->
    [up] вверх
    [down] вниз
    [left] влево
   *[right] вправо
}
# These two serve the nominative and the accusative only.
points = { $score ->
    [one] { $score } очко
    [few] { $score } очка
   *[many] { $score } очков
}
moves = { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[many] { $moves } ходов
}
pairs_accusative = { $pairs ->
    [one] { $pairs } пару
    [few] { $pairs } пары
   *[many] { $pairs } пар
}
date = { $day } { $month ->
    [1] января
    [2] февраля
    [3] марта
    [4] апреля
    [5] мая
    [6] июня
    [7] июля
    [8] августа
    [9] сентября
    [10] октября
    [11] ноября
   *[12] декабря
} { $year }
sentence_separator = { " " }
list_separator = { ", " }
percent = { $percent }%

## Buttons and labels

undo = Отмена
move_button = Ход { direction }
hint = Совет
copy_result = Копировать результат
share_result = Отправить результат
learn = Уроки
review = Разбор
coach = Тренер
your_games = Ваши партии
retry = Повторить
dismiss = Закрыть
copy_link = Копировать ссылку
link_to_copy = Ссылка для копирования
score_label = Счёт
moves_label = Ходы
points_gained = +{ $digits }
tiles_table = Плитки
empty_cell = пусто

## The board, for a screen reader

new_tile = Новая плитка { $tile }: ряд { $row }, столбец { $column }.
merged = Собрано: { $tiles }.
result = { points } за { moves }.
score_is = Счёт: { $score }.
tile_at = плитка { $tile } в ряду { $row }, столбце { $column }
opening_tiles = На поле { $tiles }.
read_row = Ряд { $row }: { $cells }.
read_column = Столбец { $column }: { $cells }.
open_directions = Можно ходить: { $directions }.
blocked_move = Хода { direction } нет.
no_move = Ходов нет.

## The one thing to change

habit_title = { $habit ->
    [no-corner] Ставьте крупнейшую плитку в угол
    [leaves-corner] Не уводите крупнейшую плитку из угла
    [breaks-row] Держите крупные плитки в одной линии
    [leaves-row-open] Закрепляйте угол полной линией
    [traps-tiles] Не зажимайте мелкие плитки
    [skips-merges] Освобождайте место слияниями
    [risks-forced-move] Всегда оставляйте безопасный ход
    [breaks-chain] Держите крупные плитки в одной цепочке
   *[takes-risks] Не спешите, когда на поле тесно
}

## Downloads and the clipboard

loading_coach = Загрузка тренера: { $percent }%
coach_failed = Тренер не загрузился. Проверьте соединение и повторите или обновите страницу. Играть можно и так.
rough = Цифры примерные: не загрузилась таблица для конца игры.
copy_refused = Браузер не дал скопировать. Вот ссылка:

## Why a link was refused

seed_empty = Сид не указан. Нужно целое число.
seed_not_a_digit = Сид должен быть целым числом, а «{ $symbol }» — не цифра.
seed_too_large = Сид слишком большой. Максимум — { $largest }.
position_length = В позиции должно быть 16 символов, а здесь { $length }.
position_symbol = В позиции допустимы только символы от 0 до 9 и от a до h, а здесь есть «{ $symbol }».
position_empty = Позиция пуста. Нужна хотя бы одна плитка.
position_too_large = Плитки в позиции слишком крупные: из них можно собрать плитку больше { $tile }.
link_repeated = Параметр { $name } указан больше одного раза.
link_not_a_run = То, что стоит после «run=», не является сохранённой партией.
link_newer = Ссылка создана в более новой версии игры (формат { $version }). Подключитесь к сети и перезагрузите страницу, чтобы обновить игру.
link_cut = Ссылка обрезана. Скопируйте её целиком и попробуйте снова.
link_changed = Ссылка повреждена: не сходится контрольная сумма.
too_many_moves = Число ходов превышает { $limit }, а таких партий не бывает.
illegal_move = Ход { $number } невозможен: ни одна плитка не может сдвинуться { direction }.
