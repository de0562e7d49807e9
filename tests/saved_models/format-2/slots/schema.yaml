set_alarm:
  description: set alarm
  slots:
    time:
      description: time
    date:
      description: date
get_weather:
  description: get weather
  slots:
    city:
      description: city
    date:
      description: date
play_music:
  description: play music
  slots:
    genre:
      description: genre
    artist:
      description: artist
add_to_list:
  description: add to list
  slots:
    item:
      description: item
    date:
      description: date
call:
  description: call
  slots:
    person:
      description: person
    time:
      description: time
    date:
      description: date
