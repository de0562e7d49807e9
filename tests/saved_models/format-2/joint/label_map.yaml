intents:
  add_to_list: add to list
  call: call
  get_weather: get weather
  play_music: play music
  set_alarm: set alarm
slots:
  artist: play music artist
  city: get weather city
  date: date
  genre: play music genre
  item: add to list item
  person: call person
  time: time
