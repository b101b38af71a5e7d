## The game's page

site_name = 2048
site_title = 2048: junte as peças
site_description = Jogue 2048 com teclado, toque ou leitor de tela. Desfaça jogadas, veja replays e aprenda com um tutor. Grátis, offline, sem anúncios nem rastreamento.
preview_description = O clássico quebra-cabeça de deslizar, com opção de desfazer, replays e tutor. Sem anúncios nem rastreamento.
preview_picture = Um tabuleiro de 2048 com peças que vão do creme ao azul, passando por laranja, vermelho e roxo
app_description = O clássico quebra-cabeça de deslizar, com opção de desfazer, replays e tutor.
credit_html = O 2048 foi criado por <a href="https://github.com/gabrielecirulli/2048">Gabriele Cirulli</a>. Esta versão é software livre, sob a licença MIT.

## The replay page

replay_description = Analise uma partida de 2048 com o tutor, pratique onde errou e monte qualquer tabuleiro para treinar. Abre links de partidas, replays Verse e RPL1 e tabuleiros colados.
replay_needs_scripts = O tabuleiro de análise precisa de JavaScript, que está desativado. Ative-o e recarregue a página.
replay_keys_heading = Teclas, com o tabuleiro em foco
replay_keys = W, A, S e D testam uma jogada. As setas para a esquerda e para a direita percorrem a partida, N vai ao próximo erro, e P, ao anterior. Esc volta à partida. H lê o comentário; 1 a 4, uma linha; 5 a 8, uma coluna; e B, o tabuleiro inteiro.

## Learn

learn_description = Aprenda 2048 em lições curtas, da primeira junção ao 16384. Resolva o problema do dia e veja quantos você acerta em sequência.
learn_needs_scripts = As lições e os problemas precisam de JavaScript, que está desativado. Ative-o e recarregue a página.
learn_keys = Nas lições e nos problemas, as setas movem. H dá uma dica, e R recomeça. I lê a tarefa; 1 a 4, uma linha; 5 a 8, uma coluna; e B, o tabuleiro inteiro.

## Languages, on every page

language_name = Português
language_offer = Jogar em português
language_decline = Não, obrigado
language_offline = Não foi possível carregar esse idioma. Verifique a conexão e tente de novo.
translation_note = As traduções foram feitas por um modelo de linguagem, e nenhum falante nativo as revisou. Para enviar uma correção, abra uma issue no repositório de código deste projeto.
send_correction = Enviar uma correção

## The loader, on every page

loader_slow = Carregando o jogo… Suas jogadas ficam guardadas.
loader_stalled = O jogo ainda está carregando. Verifique a conexão ou recarregue a página.
loader_crashed = Desculpe, o jogo parou de funcionar. Recarregue a página para continuar a partida.
loader_failed = Não foi possível carregar o jogo.
loader_from_file = Ele foi aberto como arquivo, mas precisa de um servidor web.
loader_no_slash = O endereço precisa de uma barra depois de “{ $path }”.
loader_no_wasm = Ele precisa de WebAssembly, que não existe ou está desativado neste navegador.
loader_too_old = Este navegador é antigo demais. { loader_needs }
loader_too_old_or_damaged = Ou este navegador é antigo demais, ou um arquivo está corrompido. { loader_needs }
loader_needs = O jogo precisa do Safari 16.4, do Chrome 104, do Firefox 114 ou de versões mais novas.
loader_offline = Verifique a conexão e recarregue a página.

## The page for a missing address

not_found = Não há nenhuma página neste endereço.
