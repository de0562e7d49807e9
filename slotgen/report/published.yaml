# Published results, as percentages. Row counts are those of the complete test sets as slotgen loads them.

snips:
  source: Yan et al. 2022
  backbone: BART-base
  # By target domain, then by number of shots.
  f1:
    AddToPlaylist: {0: 56.20, 20: 81.64, 50: 83.51}
    BookRestaurant: {0: 65.94, 20: 78.06, 50: 84.60}
    GetWeather: {0: 67.66, 20: 82.68, 50: 83.73}
    PlayMusic: {0: 50.12, 20: 77.59, 50: 78.79}
    RateBook: {0: 41.05, 20: 79.06, 50: 92.85}
    SearchCreativeWork: {0: 67.46, 20: 71.95, 50: 76.00}
    SearchScreeningEvent: {0: 35.05, 20: 73.91, 50: 91.29}
    atis: {0: 35.17, 20: 64.04, 50: 75.31}
  # Over the seven SNIPS domains.
  mean_f1: {0: 54.78, 20: 77.84, 50: 84.39}
  test_rows:
    AddToPlaylist: 1542
    BookRestaurant: 1573
    GetWeather: 1600
    PlayMusic: 1600
    RateBook: 1556
    SearchCreativeWork: 1554
    SearchScreeningEvent: 1559
    atis: 5371

# Means over the 50 locales other than en-US and ca-ES.
massive:
  source: FitzGerald et al. 2023 and Wang et al. 2022
  test_rows_per_locale: 2974
  systems:
    english_mt5:
      {name: mT5, trained_on: English,
       metrics: {intent_accuracy: 62.9, slot_f1: 44.8, exact_match: 34.7, lowest_exact_match: 9.4}}
    english_mt5_rerun:
      {name: "mT5, rerun by Wang et al.", trained_on: English,
       metrics: {intent_accuracy: 64.8, slot_f1: 44.6, exact_match: 35.7, lowest_exact_match: 10.1}}
    english_xlmr:
      {name: XLM-R tagger, trained_on: English,
       metrics: {intent_accuracy: 70.6, slot_f1: 50.3, exact_match: 38.7, lowest_exact_match: 9.8}}
    wang:
      {name: Wang et al. 2022, trained_on: English,
       metrics: {intent_accuracy: 66.3, slot_f1: 55.3, exact_match: 40.9, lowest_exact_match: 10.2}}
    all_mt5:
      {name: mT5, trained_on: all 51 locales,
       metrics: {intent_accuracy: 85.3, slot_f1: 76.8, exact_match: 66.6, lowest_exact_match: 58.3}}
    all_xlmr:
      {name: XLM-R tagger, trained_on: all 51 locales,
       metrics: {intent_accuracy: 85.1, slot_f1: 73.6, exact_match: 63.7, lowest_exact_match: 55.8}}
