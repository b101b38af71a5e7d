// Lets a player choose a language, and offers the browser's own once. Inlined in each page.

const siteRoot = document.querySelector("meta[name=game-root]")?.getAttribute("content");
const LANGUAGE_KEY = STORED.language + siteRoot;
const OFFERED_KEY = STORED.offered + siteRoot;
const appSettled = new Promise((settle) => {
  for (const name of ["game-started", "game-failed"]) addEventListener(name, settle);
});
/** On the game's page the offer leaves after this many announcements, since the player is busy playing. */
const OFFER_ACTIONS = 10;

/**
 * @param {string} code
 * @param {Element} control
 */
async function chooseLanguage(code, control) {
  const isOther = code !== codeOf(document.documentElement.lang);
  // Only the app can store the moves that were made before it arrived.
  if (Number(document.querySelector("[data-figure=moves]")?.textContent) > 0) await appSettled;
  try {
    // Only one language is kept offline, and a reload that failed would leave the player without a game.
    if (isOther) await fetch(window.pageIn(code));
  } catch {
    const alert = Object.assign(document.createElement("p"), { className: "alert no-language" });
    alert.setAttribute("role", "alert");
    document.querySelector(".no-language")?.remove();
    control.parentElement?.after(alert);
    if (control instanceof HTMLSelectElement) control.value = codeOf(document.documentElement.lang);
    alert.textContent = document.querySelector(".languages")?.getAttribute("data-offline") ?? "";
    return alert.scrollIntoView({ block: "nearest" });
  }
  saveLanguage(code);
  document.querySelector(".language-offer")?.remove();
  if (isOther) window.reopenIn(code);
}

/** @param {string} code */
function saveLanguage(code) {
  try {
    localStorage.setItem(LANGUAGE_KEY, `1 ${code}`);
  } catch {
    // Storage is blocked, so the choice lasts only while the player stays in that language's pages.
  }
}

/** @param {string} tag */
const codeOf = (tag) => tag.toLowerCase().split("-")[0];

/** Returns whether no language has been chosen or offered, and notes that one is now offered. */
function mayOffer() {
  try {
    if (localStorage.getItem(LANGUAGE_KEY) || sessionStorage.getItem(OFFERED_KEY)) return false;
    sessionStorage.setItem(OFFERED_KEY, "1");
  } catch {
    // Without storage, the offer is made only to a visitor who has just come from elsewhere.
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    return arrival?.type === "navigate" && !document.referrer.startsWith(siteRoot ?? "");
  }
  return true;
}

function offerLanguage() {
  const links = [...document.querySelectorAll("footer [data-language]")];
  const linkTo = (/** @type {string} */ tag) =>
    links.find((link) => link.getAttribute("data-language") === codeOf(tag));
  const link = navigator.languages.map(linkTo).find(Boolean);
  if (!link || link.hasAttribute("aria-current") || !mayOffer()) return;

  const offer = Object.assign(document.createElement("div"), {
    className: "language-offer",
    lang: link.getAttribute("lang"),
  });
  const accept = Object.assign(document.createElement("a"), {
    href: link.getAttribute("href"),
    className: "button quiet",
  });
  accept.textContent = link.getAttribute("data-offer");
  accept.dataset.language = link.getAttribute("data-language") ?? "";
  const decline = Object.assign(document.createElement("button"), {
    type: "button",
    className: "quiet",
    textContent: "×",
  });
  decline.setAttribute("aria-label", link.getAttribute("data-decline") ?? "");
  decline.dataset.language = codeOf(document.documentElement.lang);
  offer.append(accept, decline);

  const [messages, status] = [".messages", "[role=status]"].map((selector) => document.querySelector(selector));
  if (!messages || !status) return document.querySelector("main")?.prepend(offer);
  messages.prepend(offer);
  let actions = 0;
  new MutationObserver(() => {
    // A hint, an alert or a dialog needs the place at once.
    const isNeeded = document.querySelector(".halted, .messages :is(.note:not(:empty), .alert, .autoplay, .question)");
    if (++actions > OFFER_ACTIONS || isNeeded) offer.remove();
  }).observe(status, { childList: true });
}

document.addEventListener("click", (event) => {
  const control = event.target instanceof Element && event.target.closest("[data-language]");
  if (!control) return;
  event.preventDefault();
  chooseLanguage(control.getAttribute("data-language") ?? "", control);
});
document.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLSelectElement && target.matches("[data-languages]")) chooseLanguage(target.value, target);
});
// The app opens at the site's root, and must find its way to the language that it was installed in.
addEventListener("appinstalled", () => saveLanguage(codeOf(document.documentElement.lang)));
// A link that is opened in a new tab must not be sent back to the language that was chosen before.
document.addEventListener("auxclick", ({ target, button }) => {
  const code = target instanceof Element && target.closest("a")?.getAttribute("data-language");
  if (code && button === 1) saveLanguage(code);
});
// The game's app replaces the place that holds the offer. Other pages make room for it before they start.
if (document.querySelector(".messages")) addEventListener("game-started", offerLanguage);
else offerLanguage();
