# Words for MASSIVE's 60 intents and 55 slots, model-written after the description in Wang et al. (2022).
# Labels of one scenario share a prefix, a slot that several scenarios use has none, and rare words are replaced.
intents:
  alarm_query: alarm query
  alarm_remove: alarm remove
  alarm_set: alarm set
  audio_volume_down: volume down
  audio_volume_mute: volume mute
  audio_volume_other: volume set
  audio_volume_up: volume up
  calendar_query: calendar query
  calendar_remove: calendar remove
  calendar_set: calendar set
  cooking_query: cooking query
  cooking_recipe: cooking recipe
  datetime_convert: clock convert
  datetime_query: clock query
  email_addcontact: email contact add
  email_query: email query
  email_querycontact: email contact query
  email_sendemail: email send
  general_greet: chat greet
  general_joke: chat joke
  general_quirky: chat other
  iot_cleaning: home cleaning
  iot_coffee: home coffee
  iot_hue_lightchange: home light change
  iot_hue_lightdim: home light down
  iot_hue_lightoff: home light off
  iot_hue_lighton: home light on
  iot_hue_lightup: home light up
  iot_wemo_off: home plug off
  iot_wemo_on: home plug on
  lists_createoradd: list add
  lists_query: list query
  lists_remove: list remove
  music_dislikeness: music dislike
  music_likeness: music like
  music_query: music query
  music_settings: music settings
  news_query: news query
  play_audiobook: play book
  play_game: play game
  play_music: play music
  play_podcasts: play podcast
  play_radio: play radio
  qa_currency: question currency
  qa_definition: question definition
  qa_factoid: question fact
  qa_maths: question math
  qa_stock: question stock
  recommendation_events: recommend events
  recommendation_locations: recommend places
  recommendation_movies: recommend movies
  social_post: social post
  social_query: social query
  takeaway_order: takeaway order
  takeaway_query: takeaway query
  transport_query: transport query
  transport_taxi: transport taxi
  transport_ticket: transport ticket
  transport_traffic: transport traffic
  weather_query: weather query
slots:
  alarm_type: alarm type
  app_name: app
  artist_name: artist
  audiobook_author: play book author
  audiobook_name: play book name
  business_name: business name
  business_type: business type
  change_amount: amount
  coffee_type: home coffee type
  color_type: home light color
  cooking_type: cooking type
  currency_name: question currency name
  date: date
  definition_word: question definition word
  device_type: device
  drink_type: drink
  email_address: email address
  email_folder: email folder
  event_name: event
  food_type: food
  game_name: play game name
  game_type: play game type
  general_frequency: frequency
  house_place: home room
  ingredient: cooking ingredient
  joke_type: chat joke type
  list_name: list name
  meal_type: meal
  media_type: media
  movie_name: recommend movies name
  movie_type: recommend movies type
  music_album: music album
  music_descriptor: music description
  music_genre: music genre
  news_topic: news topic
  order_type: takeaway order type
  person: person
  personal_info: email contact detail
  place_name: place
  player_setting: player setting
  playlist_name: play music list
  podcast_descriptor: play podcast description
  podcast_name: play podcast name
  radio_name: play radio name
  relation: relation
  song_name: play music song
  sport_type: calendar sport
  time: time
  time_zone: clock zone
  timeofday: time of day
  transport_agency: transport agency
  transport_descriptor: transport description
  transport_name: transport name
  transport_type: transport type
  weather_descriptor: weather description
