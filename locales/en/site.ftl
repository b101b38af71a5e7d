### Words in the HTML files and the manifest. They are filled in when the site is built.

## The game's page

site_name = 2048
site_title = 2048: join the tiles
site_description = Play 2048 by keyboard, swipe or screen reader, with undo, replays and a coach. Free, offline, and with no adverts or tracking.
preview_description = The classic sliding puzzle, with undo, replays and a coach. No adverts, no tracking.
preview_picture = A 2048 board with tiles from cream through orange, red and purple to blue
app_description = The classic sliding puzzle, with undo, replays and a coach.
credit_html = 2048 was created by <a href="https://github.com/gabrielecirulli/2048">Gabriele Cirulli</a>. This version is free software under the MIT licence.

## The replay page

replay_description = Review a game of 2048 with the coach, practise its mistakes, and set up or drill any board. Opens game links, Verse and RPL1 replays, and pasted boards.
replay_needs_scripts = The review board needs JavaScript, which is turned off. Turn it on and reload.
replay_keys_heading = Keys, while the board has the focus
replay_keys = W, A, S and D try a move. The left and right arrows step through the game, and N and P go to the next and the previous mistake. Escape returns to the game. H reads the comment, 1 to 4 a row, 5 to 8 a column, and B the whole board.

## Learn

learn_description = Learn 2048 in short lessons, from the first merge to 16384. There is a puzzle for every day, and a puzzle streak.
learn_needs_scripts = The lessons and puzzles need JavaScript, which is turned off. Turn it on and reload.
learn_keys = In a lesson or a puzzle, the arrow keys move. H gives a hint, and R starts again. I reads the task, 1 to 4 a row, 5 to 8 a column, and B the whole board.

## Languages, on every page

# The name of this catalogue's language, in that language.
language_name = English
# These two are shown on pages in other languages, to a visitor whose browser prefers this one.
language_offer = Play in English
language_decline = No thanks
language_offline = That language could not be loaded. Check your connection, and try again.
translation_note = The translations were made by a language model, and no native speaker has checked them. To send a correction, open an issue in this project’s source repository.
send_correction = Send a correction

## The loader, on every page

loader_slow = Loading the game… Your moves are kept.
loader_stalled = Still loading the game. Check your connection, or reload the page.
loader_crashed = Sorry, the game has crashed. Reload the page to go on with your game.
loader_failed = The game could not be loaded.
loader_from_file = It was opened as a file, and needs a web server.
loader_no_slash = Its address needs a slash after “{ $path }”.
loader_no_wasm = It needs WebAssembly, which this browser lacks or has turned off.
loader_too_old = This browser is too old. { loader_needs }
loader_too_old_or_damaged = Either this browser is too old, or a file is damaged. { loader_needs }
loader_needs = It needs Safari 16.4, Chrome 104 or Firefox 114, or later.
loader_offline = Check your connection, then reload the page.

## The page for a missing address

not_found = There is no page at this address.
