# The seven SNIPS domains. Model-written, with the validation rows in view.
# No example value is a value of its domain's validation or test rows, except for numbers and pronouns.
AddToPlaylist:
  description: add music to a playlist
  slots:
    music_item:
      description: generic word for the kind of music item
      examples:
        - add this [recording] to my rainy sunday playlist
        - put the [single] by nora vance on kitchen disco
        - i want another [singer] in the gym fuel playlist
    playlist_owner:
      description: possessive word for the owner of the playlist
      examples:
        - add this recording to [my] rainy sunday playlist
        - put nora vance on [oskar s] playlist called kitchen disco
        - include paper lanterns in [our] slow mornings list
    entity_name:
      description: title of the song or album to add
      examples:
        - add [paper lanterns] to my rainy sunday playlist
        - put [the night we left town] onto kitchen disco
        - i want [hold me like winter] in the gym fuel playlist
    playlist:
      description: name of the playlist to add to
      examples:
        - add this recording to my [rainy sunday] playlist
        - put nora vance onto [best of garage soul 2019]
        - include paper lanterns in my playlist named [songs for a long drive]
    artist:
      description: name of the musician or band
      examples:
        - add [nora vance] to my rainy sunday playlist
        - put the single by [tomas de la reyna] on kitchen disco
        - i want a [felix okoro] recording in gym fuel
BookRestaurant:
  description: book a restaurant
  slots:
    city:
      description: name of the city or town
      examples:
        - book a table in [harlow springs] nsw for two
        - i need a reservation at a noodle shop in [tromso]
        - reserve a canteen for 4 in [east dunmore] bavaria tonight
    facility:
      description: amenity that the restaurant must have
      examples:
        - book a canteen with [wheelchair access] for two
        - i need a table at a noodle shop that has a [terrace]
        - reserve a [rooftop] chophouse in tromso
    timeRange:
      description: date or time of the booking
      examples:
        - book a table for two [in ninety five minutes]
        - i need a reservation on [june the 31st 2051] in tromso
        - reserve a canteen for 4 at [quarter past six]
    restaurant_name:
      description: proper name of the restaurant
      examples:
        - book a table at [the copper kettle] for two
        - i need a reservation for [marlowe s grill house] in tromso
        - reserve [golden lotus garden] for 4 people tonight
    country:
      description: name of the country
      examples:
        - book a table in [the republic of ireland] for two
        - i need a reservation at a noodle shop in [czechia]
        - reserve a canteen in [eswatini] for 4 people
    cuisine:
      description: national or regional style of cooking
      examples:
        - book a [ligurian] canteen for two
        - i need a table at a place serving [uzbek] food in tromso
        - reserve a chophouse with [west african] cuisine
    restaurant_type:
      description: generic word for the kind of eating place
      examples:
        - book a [canteen] for two in tromso
        - i need a table at a ligurian [noodle shop]
        - reserve a spot at a [chophouse] that serves mushroom pie
    served_dish:
      description: dish or food item that is served
      examples:
        - book a canteen that serves [mushroom pie] for two
        - i want to eat [lamb dumplings] at a noodle shop in tromso
        - reserve a chophouse with [shakshuka] tonight
    party_size_number:
      description: number of people
      examples:
        - book a table for [two] in tromso
        - i need a reservation for [4] people at a canteen
        - reserve a chophouse tonight for a party of [nine]
    poi:
      description: landmark or personal place used as a reference point
      examples:
        - book a canteen a short stroll from [my dentist s office]
        - i need a table next door to [the old harbour] for two
        - reserve a chophouse just beside [our campsite]
    sort:
      description: ranking word for how good the restaurant is
      examples:
        - book the [finest] canteen in tromso
        - i need a table at a [well reviewed] noodle shop
        - reserve the [highest ranked] chophouse for two
    spatial_relation:
      description: words for how near or far the place is
      examples:
        - book a canteen [a short stroll] from my dentist s office
        - i need a table [next door] to the old harbour
        - reserve an [adjacent] chophouse for two
    state:
      description: state or province, by name or abbreviation
      examples:
        - book a table in harlow springs [nsw] for two
        - i need a reservation at a canteen in [british columbia]
        - reserve a chophouse in [qc] for 4 people
    party_size_description:
      description: list of the people who are coming
      examples:
        - book a table for [my godfather and i] in tromso
        - i need a reservation for [me oskar and ingrid] at a canteen
        - '[nora vance and my coach] want to eat at a chophouse'
GetWeather:
  description: get the weather forecast
  slots:
    city:
      description: name of the city or town
      examples:
        - what is the weather in [harlow springs] nsw
        - will it be mild in [tromso] this evening
        - give me the forecast for [east dunmore] cabo verde
    state:
      description: state or province, by name or abbreviation
      examples:
        - what is the weather in harlow springs [nsw]
        - will it be mild in [british columbia] this evening
        - give me the forecast for [qc] on june the 31st
    timeRange:
      description: date or time of the forecast
      examples:
        - what is the weather in tromso [in ninety five minutes]
        - will it be mild on [june the 31st 2051] in cabo verde
        - give me the forecast for harlow springs at [quarter past six]
    current_location:
      description: words for the place where the speaker is now
      examples:
        - what is the weather at my [present whereabouts]
        - will it be mild [where i am] this evening
        - give me the forecast for my [present address]
    country:
      description: name of the country
      examples:
        - what is the weather in [cabo verde]
        - will it be mild in east dunmore [eswatini] this evening
        - give me the forecast for [the republic of ireland]
    spatial_relation:
      description: words for how near or far the place is
      examples:
        - what is the weather [a short stroll] from tromso
        - will it be mild [adjacent] to my present whereabouts
        - give me the forecast [in the vicinity] of cabo verde
    geographic_poi:
      description: name of a park, reserve or other landmark
      examples:
        - what is the weather in [silver creek national park]
        - will it be mild at [lake orrin wildlife sanctuary] this evening
        - give me the forecast for [mount averil state forest]
    condition_temperature:
      description: word for the temperature asked about
      examples:
        - will it be [mild] in tromso this evening
        - is it going to get [cooler] in cabo verde
        - tell me if it will be [scorching] at quarter past six
    condition_description:
      description: word for the sky or precipitation asked about
      examples:
        - will it [drizzle] in tromso this evening
        - is there going to be a [thunderstorm] in cabo verde
        - tell me if it will be [misty] at quarter past six
PlayMusic:
  description: play music
  slots:
    genre:
      description: genre of music
      examples:
        - play some [zydeco] music
        - i want to hear [garage soul] on tidal
        - put on a little [nordic folktronica]
    music_item:
      description: generic word for the kind of music item
      examples:
        - play a [recording] by nora vance
        - i want to hear the [single] paper lanterns
        - put on a [nocturne] from 1931 on tidal
    service:
      description: music streaming service
      examples:
        - play nora vance on [tidal]
        - use [amazon music] to play a nocturne
        - open [soundcloud] and put on some zydeco
    year:
      description: year or decade of the music
      examples:
        - play a recording from [1931] by nora vance
        - i want to hear some [noughties] music
        - put on something from the [1890s] on tidal
    playlist:
      description: name of the playlist
      examples:
        - play my [rainy sunday] playlist
        - i want to hear the playlist [songs for a long drive]
        - put on [kitchen disco mix] on tidal
    album:
      description: title of the album
      examples:
        - play the album [the night we left town] by nora vance
        - i want to hear felix okoro s [northern rooms] album
        - put on the [live at the boathouse] album on tidal
    sort:
      description: ranking word for which music to pick
      examples:
        - play the [most streamed] recording by nora vance
        - i want to hear the [finest] zydeco on tidal
        - put on the [top thirty] from felix okoro
    track:
      description: title of the song
      examples:
        - play [paper lanterns] by nora vance
        - i want to hear the single [hold me like winter]
        - put on [don t wait up for me] on tidal
    artist:
      description: name of the musician or band
      examples:
        - play paper lanterns by [nora vance]
        - i want to hear some [felix okoro] on tidal
        - put on music from [tomas de la reyna] from 1931
RateBook:
  description: rate a book
  slots:
    object_part_of_series_type:
      description: generic word for a series of books
      examples:
        - rate this [trilogy] 3 out of 10
        - give the upcoming [cycle] two marks
        - i think the glass orchard [anthology] deserves a 4
    object_select:
      description: pointing word that says which book is meant
      examples:
        - rate [this] paperback 3 out of 10
        - give the [upcoming] memoir two marks
        - i think my [present] trilogy deserves a 4
    rating_value:
      description: number given as the rating
      examples:
        - rate this paperback [3] out of 10
        - give the glass orchard [two] marks
        - i think the upcoming memoir deserves a [4]
    object_name:
      description: title of the book
      examples:
        - rate [the glass orchard] 3 out of 10
        - give two marks to [a short history of salt roads]
        - i think [winter in harlow] deserves a 4
    object_type:
      description: generic word for the kind of book
      examples:
        - rate this [paperback] 3 out of 10
        - give the upcoming [memoir] two marks
        - i think my present [manual] deserves a 4
    rating_unit:
      description: unit in which the rating is counted
      examples:
        - give this paperback two [marks]
        - rate the glass orchard 3 out of 10 [hearts]
        - i think the upcoming memoir deserves 4 [thumbs] out of 10
    best_rating:
      description: highest possible rating on the scale
      examples:
        - rate this paperback 3 out of [10]
        - give the glass orchard two of [7] marks
        - with a top score of [8] the upcoming memoir gets a 4
SearchCreativeWork:
  description: search for a creative work
  slots:
    object_name:
      description: title of the work
      examples:
        - find the documentary [the glass orchard]
        - i am looking for [a short history of salt roads]
        - where can i get the [winter in harlow] comic
    object_type:
      description: generic word for the kind of work
      examples:
        - find the [documentary] the glass orchard
        - i am looking for a [radio play] called salt roads
        - where can i get the winter in harlow [comic]
SearchScreeningEvent:
  description: search for film screenings
  slots:
    timeRange:
      description: date or time of the screening
      examples:
        - is the glass orchard playing [in ninety five minutes]
        - find flicks at starlight cinemas at [quarter past six]
        - show me the timetable for [june the 31st 2051]
    movie_type:
      description: generic word for the kind of films
      examples:
        - what [flicks] are playing at starlight cinemas
        - find the timetable for [animated features] in the vicinity
        - which [documentaries] are showing at quarter past six
    object_location_type:
      description: generic word for the kind of venue
      examples:
        - find a [multiplex] showing the glass orchard
        - what flicks are playing at the most convenient [picture house]
        - which [screening room] has winter in harlow
    object_type:
      description: words for the schedule that is asked for
      examples:
        - show me the [timetable] for starlight cinemas
        - find [film listings] in the vicinity
        - what are the [screening hours] for the glass orchard
    location_name:
      description: proper name of the cinema or cinema chain
      examples:
        - what flicks are playing at [starlight cinemas]
        - show me the timetable for [marlowe theatres]
        - is the glass orchard on at [northgate entertainment group]
    spatial_relation:
      description: words for how near or far the place is
      examples:
        - find flicks playing [in the vicinity]
        - what is on at the [most convenient] multiplex
        - show me the timetable for documentaries [down the road]
    movie_name:
      description: title of the film
      examples:
        - find a multiplex showing [the glass orchard]
        - when is [winter in harlow] playing at starlight cinemas
        - i want to watch [a short history of salt roads] tonight
