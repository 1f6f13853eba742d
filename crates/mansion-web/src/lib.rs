//! The engine of the web page: what the user typed goes in as text, and an answer of
//! [`mansion_answer`] comes out as plain values. Nothing about mansions is decided here.
//!
//! | to | see |
//! | --- | --- |
//! | read the page's fields, and say which is wrong | `fields`, `failure` |
//! | hand over a document | `words` |
//! | read a dropped save, and report progress | `host`, `dropped` |
//! | answer a view | `world` and `plan`, `map`, `sketch`, `hunt`, `catalogue` |
//!
//! The page itself is in `page/`, and its TypeScript types are made from the ones here.

mod catalogue;
mod dropped;
mod failure;
mod fields;
mod host;
mod hunt;
mod map;
mod plan;
mod sketch;
mod words;
mod world;
