//! The routes, from which the OpenAPI document is made too.

mod analysis;
mod hosted;
mod minimax;
mod networks;
mod play;
mod pons;
mod puzzle;
mod review;
mod tournament;

use super::App;
use super::pool::Pace;
use super::refusal::{Code, Refusal};
use axum::extract::State;
use axum::routing::get;
use axum::{Json, Router};
use fourward::Cancel;
use serde::Serialize;
use std::sync::Arc;
use utoipa::openapi::{ContentBuilder, Ref, ResponseBuilder};
use utoipa::{OpenApi, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

type Shared = State<Arc<App>>;
type Answer<T> = Result<Json<T>, Refusal>;

#[derive(OpenApi)]
#[openapi(
    info(
        title = "fourward",
        description = "Play, solve and teach Connect Four. A score is for the side to move: \
                       positive wins, and higher wins sooner."
    ),
    components(schemas(Refusal, crate::server::puzzles::Difficulty))
)]
struct Document;

pub fn router() -> Router<Arc<App>> {
    let (router, mut document) = OpenApiRouter::with_openapi(Document::openapi())
        .routes(routes!(about))
        .routes(routes!(pons::solve))
        .routes(routes!(play::position))
        .routes(routes!(play::choose))
        .routes(routes!(play::check_player))
        .routes(routes!(play::hint))
        .routes(routes!(analysis::analysis))
        .routes(routes!(review::review))
        .routes(routes!(puzzle::puzzle))
        .routes(routes!(minimax::tree))
        .routes(routes!(networks::load_network))
        .routes(routes!(networks::network))
        .routes(routes!(networks::network_move))
        .routes(routes!(tournament::standings))
        .routes(routes!(tournament::cross_table))
        .routes(routes!(tournament::games))
        .routes(routes!(hosted::classic_game, hosted::classic_move))
        .split_for_parts();

    let body = ContentBuilder::new().schema(Some(Ref::from_schema_name(Refusal::name()))).build();
    let refusal =
        ResponseBuilder::new().description("A refusal").content("application/json", body).build();
    let paths = document.paths.paths.values_mut();
    for operation in paths.flat_map(|path| [&mut path.get, &mut path.post]).flatten() {
        operation.responses.responses.insert("default".to_owned(), refusal.clone().into());
        operation.tags = None;
    }
    let wrong_method =
        async || Code::BadMethod.because("this route takes another method; see /openapi.json");
    router
        .route("/openapi.json", get(async || Json(document)))
        .method_not_allowed_fallback(wrong_method)
}

#[derive(Serialize, ToSchema)]
struct About {
    version: &'static str,
    /// The seconds that one search may take.
    time_limit: f64,
    /// Whether the `/api/tournament` routes have a tournament to show.
    tournament: bool,
    /// Whether `/api/classic` has a game to show.
    classic: bool,
}

/// What this server offers
#[utoipa::path(get, path = "/api/about", responses((status = OK, description = "The server", body = About)))]
async fn about(State(app): Shared) -> Json<About> {
    Json(About {
        version: env!("CARGO_PKG_VERSION"),
        time_limit: app.pool.time_limit().as_secs_f64(),
        tournament: app.tournament.is_some(),
        classic: app.hosted.is_some(),
    })
}

/// Runs work that needs the app as a job of its pool.
async fn in_pool<T: Send + 'static>(
    app: Arc<App>,
    pace: Pace,
    work: impl FnOnce(&App, &Cancel) -> Result<T, Refusal> + Send + 'static,
) -> Answer<T> {
    let shared = app.clone();
    app.pool.run(pace, move |cancel| work(&shared, cancel)).await.map(Json)
}
