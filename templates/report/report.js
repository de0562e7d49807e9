// Switches between runs and filters their mistakes. User text is inserted only as text nodes, never as HTML.
"use strict";

const PAGE_SIZE = 25;
// Keyed by outcome, which is also the CSS class.
const OUTCOME_SYMBOLS = { "true-positive": "✓", "false-negative": "○", "false-positive": "✗" };

function createElement(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

const createSpan = (className, ...children) => createElement("span", { className }, ...children);
const renderName = (name) => createElement("bdi", { className: "name" }, name || "(none)");
const formatQuantity = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

function renderAnnotation(outcome, name, value, score) {
  const scoreElement = score == null ? "" : createElement("small", {}, ` ${score.toFixed(2)}`);
  return createSpan(`annotation ${outcome}`, `${OUTCOME_SYMBOLS[outcome]} `, renderName(name), " ", value, scoreElement);
}

// Renders the gold or the predicted labels of a row. A slot that is not in `otherSlots` gets `mismatchOutcome`.
function renderLabeling(title, text, textProperties, slots, otherSlots, mismatchOutcome, extraAnnotations) {
  const codePoints = Array.from(text); // Offsets count code points, whereas JavaScript strings count UTF-16 units.
  const sliceText = (start, end) => codePoints.slice(start, end).join("");
  const utterance = createElement("p", { className: "utterance", ...textProperties });
  const annotations = [];
  let offset = 0;
  for (const [name, start, end, score] of slots) {
    const isMatch = otherSlots.some((other) => other[0] === name && other[1] === start && other[2] === end);
    const outcome = isMatch ? "true-positive" : mismatchOutcome;
    const value = sliceText(start, end);
    // Slot names are not inlined, because they would break cursive joining and bidirectional word order.
    utterance.append(sliceText(offset, start), createElement("mark", { className: outcome, title: name }, value));
    annotations.push(renderAnnotation(outcome, name, createElement("bdi", { lang: textProperties.lang }, value), score));
    offset = end;
  }
  utterance.append(sliceText(offset));
  return createElement(
    "div",
    { className: "labeling" },
    createSpan("title", title),
    utterance,
    createSpan("annotations", ...annotations, ...extraAnnotations),
  );
}

function renderRow([categoryIndices, text, dir, goldSlots, predictedSlots, unplacedSlots, intentMistake], categories) {
  const rowCategories = [...new Set(categoryIndices)].map((index) => categories[index]);
  const { lang } = rowCategories[0];
  const goldAnnotations = [];
  const predictedAnnotations = unplacedSlots.map(([name, value]) => {
    const note = createElement("small", {}, " not in the text");
    return renderAnnotation("false-positive", name, createSpan("", createElement("bdi", { lang }, value), note));
  });
  if (intentMistake) {
    const [goldIntent, predictedIntent, score] = intentMistake;
    goldAnnotations.push(renderAnnotation("false-negative", "intent", renderName(goldIntent)));
    predictedAnnotations.push(renderAnnotation("false-positive", "intent", renderName(predictedIntent), score));
  }
  const tags = rowCategories.map(({ kind, name }) => createSpan("tag", `${kind}: `, renderName(name)));
  return createElement(
    "li",
    {},
    createElement("div", { className: "tags" }, lang && createSpan("tag locale", renderName(lang)), ...tags),
    renderLabeling("Gold", text, { dir, lang }, goldSlots, predictedSlots, "false-negative", goldAnnotations),
    renderLabeling("Predicted", text, { dir, lang }, predictedSlots, goldSlots, "false-positive", predictedAnnotations),
  );
}

function populateFilter(select, categories) {
  const categoriesByValue = new Map(categories.map((category) => [category[select.name], category]));
  const groups = {};
  select.append(new Option("All", ""));
  for (const [value, category] of [...categoriesByValue].sort(([a], [b]) => a.localeCompare(b))) {
    const text = { label: category.name, kind: category.kind, locale: category.lang }[select.name];
    const group = category.kind === "intent" ? "Intents" : "Slots";
    const parent = select.name === "label" ? (groups[group] ??= createElement("optgroup", { label: group })) : select;
    parent.append(new Option(text || "(none)", value));
  }
  select.append(groups.Slots ?? "", groups.Intents ?? "");
}

function initializeMistakeList(article, section) {
  const examples = JSON.parse(section.querySelector("script").textContent);
  const categories = examples.categories.map(([kind, name, lang, count]) => {
    // The prefixes distinguish a slot from an intent of the same name, and a missing locale from "All".
    return { kind, name, lang, count, label: `${kind === "intent" ? "intent" : "slot"}:${name}`, locale: `locale:${lang}` };
  });
  const [form, list, showMoreButton] = ["form", "ol", ".show-more"].map((selector) => section.querySelector(selector));
  const filters = [...form.querySelectorAll("select")];
  let matchingRows = [];

  function appendPage() {
    const renderedCount = list.children.length;
    list.append(...matchingRows.slice(renderedCount, renderedCount + PAGE_SIZE).map((row) => renderRow(row, categories)));
    showMoreButton.hidden = list.children.length === matchingRows.length;
  }

  function applyFilters() {
    const isSelected = categories.map((category) => filters.every(({ name, value }) => !value || category[name] === value));
    const mistakeCount = categories.reduce((sum, category, index) => sum + isSelected[index] * category.count, 0);
    matchingRows = examples.rows.filter(([indices]) => indices.some((index) => isSelected[index]));
    const sampledMistakeCount = matchingRows.flatMap(([indices]) => indices).filter((index) => isSelected[index]).length;
    const rowQuantity = formatQuantity(matchingRows.length, "row");
    const suffix = sampledMistakeCount < mistakeCount ? `; a sample of ${rowQuantity}` : ` in ${rowQuantity}`;
    form.elements.status.value = mistakeCount ? formatQuantity(mistakeCount, "mistake") + suffix : "No mistakes";
    list.replaceChildren();
    appendPage();
  }

  // Sets the filter `name` to `value` and clears the others.
  function setFilter(name, value) {
    for (const select of filters) select.value = select.name === name ? value : "";
    applyFilters();
  }

  for (const select of filters) populateFilter(select, categories);
  form.addEventListener("change", applyFilters);
  form.elements.clear.addEventListener("click", () => setFilter());
  showMoreButton.addEventListener("click", appendPage);
  for (const link of article.querySelectorAll("[data-filter]")) {
    const { filter, value } = link.dataset;
    link.disabled = !categories.some((category) => category[filter] === value);
    link.addEventListener("click", () => {
      setFilter(filter, value);
      section.scrollIntoView();
    });
  }
  applyFilters();
}

const runSelect = document.getElementById("run");
const articles = [...document.querySelectorAll("article")];
const initializedArticles = new Set();

function showSelectedRun() {
  const selectedArticle = articles[runSelect.selectedIndex];
  for (const article of articles) article.hidden = article !== selectedArticle;
  const links = [...selectedArticle.querySelectorAll("h2")].map((heading) =>
    createElement("button", { className: "link", onclick: () => heading.parentNode.scrollIntoView() }, heading.textContent),
  );
  document.getElementById("contents").replaceChildren(...links);
  // Examples are parsed lazily, so that load time does not grow with the number of runs.
  const section = selectedArticle.querySelector(".mistakes");
  if (section && !initializedArticles.has(selectedArticle)) initializeMistakeList(selectedArticle, section);
  initializedArticles.add(selectedArticle);
}

runSelect.addEventListener("change", showSelectedRun);
showSelectedRun();
