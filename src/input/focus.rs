use leptos::html::{Div, ElementType};
use leptos::prelude::*;
use leptos::task::{spawn_local, tick};
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement};

use super::dom::{bounds, pixels};
use super::pointers::Bounds;

/// Keeps the focus where a page's keys play. The page provides it as context.
#[derive(Clone, Copy, Default)]
pub struct BoardFocus {
    pub board: NodeRef<Div>,
    /// The board with its dialog.
    pub stage: NodeRef<Div>,
}

impl BoardFocus {
    pub fn provide() -> Self {
        let focus = Self::default();
        provide_context(focus);
        focus
    }

    /// Focuses the board or, while a dialog lies on it, that dialog's first action.
    pub fn give_back(self) {
        let action =
            |stage: web_sys::HtmlDivElement| stage.query_selector("[role=dialog] :is(a, button)").ok()?;
        match self.stage.get_untracked().and_then(action) {
            Some(action) => focus(action.unchecked_ref()),
            None => self.focus_board(),
        }
    }

    /// Does the same now, and again once the view has caught up, since the board may be hidden or under a menu.
    pub fn give_back_soon(self) {
        self.give_back();
        spawn_local(async move {
            tick().await;
            if !self.is_on_stage() {
                self.give_back();
            }
        });
    }

    /// Focuses the board once the page has mounted, unless the visitor has scrolled to the guide or
    /// focused something there. In a frame the keys stay with the page around it.
    pub(super) fn take_on_load(self) {
        Effect::new(move || {
            let unfocused = document().active_element().is_none_or(|element| element.tag_name() == "BODY");
            let is_framed = window().top().ok().flatten().is_some_and(|top| top != window());
            if unfocused && !is_framed && window().scroll_y().unwrap_or_default() < 100.0 {
                self.give_back();
            }
        });
    }

    pub fn is_on_stage(self) -> bool {
        self.stage.get_untracked().is_some_and(|stage| holds_focus(&stage))
    }

    /// Returns whether at least half of the board is in view.
    pub fn is_board_in_view(self) -> bool {
        self.board.get_untracked().is_some_and(|board| {
            let Bounds { top, bottom, .. } = bounds(&board);
            let height = pixels(window().inner_height());
            // If the window is less than half as high as the board, filling the window is enough.
            bottom.min(height) - top.max(0) >= height.min((bottom - top) / 2)
        })
    }

    /// Returns a reference for an element that may be removed. If the element has the focus then,
    /// the board takes it, so that the keys go on working.
    pub fn rescued_ref<E>(self) -> NodeRef<E>
    where
        E: ElementType + 'static,
        E::Output: JsCast + Clone + 'static,
    {
        let node = NodeRef::<E>::new();
        on_cleanup(move || {
            if node.try_get_untracked().flatten().is_some_and(|element| holds_focus(element.unchecked_ref()))
            {
                self.focus_board();
            }
        });
        node
    }

    fn focus_board(self) {
        if let Some(board) = self.board.try_get_untracked().flatten() {
            focus(&board);
        }
    }
}

fn holds_focus(element: &Element) -> bool {
    element.contains(document().active_element().as_deref())
}

fn focus(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    _ = element.focus_with_options(&options);
}
