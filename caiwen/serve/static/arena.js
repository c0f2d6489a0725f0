// The arena's standings: a table for each asset, read beside the luck ceiling.

import * as api from "./api.js";
import { openDialog, problem } from "./dialog.js";
import { el, fill } from "./dom.js";
import { t } from "./language.js";
import { tableView } from "./table.js";

const ROUNDING = 1e-9;
const fixed = (value) => value.toFixed(2);
const percent = (value) => `${fixed(value * 100)}%`;
const signed = (value) => `${value > 0 ? "+" : ""}${percent(value)}`;
const FIGURES = {
  return: signed,
  fees: percent,
  max_drawdown: percent,
  trades: String,
  position: fixed,
  skill_score: fixed,
};

export async function openArena() {
  const content = el("div", {}, el("p.quiet", {}, t("loading")));
  openDialog("arena", t("arena"), content);
  try {
    const { rules, standings } = await api.get("arena");
    fill(
      content,
      el("h3", {}, rules.season, el("span.badge", {}, t(`season ${rules.status}`))),
      el(
        "p.quiet",
        {},
        `${t("span", { first: rules.start, last: rules.end })} · ${t("entrants", { count: rules.entrants })}`,
      ),
      standings.assets.map(assetView),
      el(
        "details",
        {},
        el("summary", {}, t("rules")),
        el(
          "ol",
          {},
          rules.rules.map((rule) => el("li", {}, rule)),
        ),
      ),
    );
  } catch (error) {
    fill(content, problem(error));
  }
}

function assetView(asset) {
  const span = asset.bars > 0 && t("span", { first: asset.first, last: asset.through });
  const title = [asset.asset, asset.bar, span, t(asset.status)].filter(Boolean).join(" · ");
  if (asset.luck_ceiling === null) return el("section", {}, el("strong", {}, title), el("p.quiet", {}, t("noReturns")));

  const remark = (each) => (!each.rank ? t("yardstick") : each.submissions ? "" : t("idle"));
  const players = [...asset.entrants, ...asset.yardsticks].sort((a, b) => b.return - a.return);
  const above = asset.entrants.filter((each) => each.return > asset.field_ceiling + ROUNDING).map((each) => each.name);
  const table = tableView({
    title,
    columns: [
      { name: t("rank"), numeric: true },
      { name: t("entrant") },
      ...Object.entries(FIGURES).map(([key, format]) => ({ name: t(key), numeric: true, format })),
      { name: t("remark") },
    ],
    rows: players.map((each) => [
      each.rank ?? null,
      each.name,
      ...Object.keys(FIGURES).map((key) => each[key]),
      remark(each),
    ]),
  });
  const ceilings = t("ceilings", { one: signed(asset.luck_ceiling), field: signed(asset.field_ceiling) });
  const verdict = above.length ? t("aboveCeiling", { names: above.join(t("comma")) }) : t("noneAbove");
  return el("section", {}, table, el("p.quiet", {}, `${ceilings} ${verdict}`));
}
