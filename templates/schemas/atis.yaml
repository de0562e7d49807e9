# ATIS as one domain. Model-written, with the validation rows in view; slots that they lack are described by name.
# No example value is a value of the validation or test rows, except for closed classes: numbers, weekdays, months,
# relative days such as today, parts of the day, prepositions and conjunctions.
atis:
  description: find flights and airline travel information
  slots:
    aircraft_code:
      description: code of the aircraft model
      examples:
        - show flights on a boeing [787] to tucson
        - what kind of plane is an [a380]
        - how many seats does the [e190] have
    airline_code:
      description: abbreviation of the airline
      examples:
        - show [klm] flights from tucson to omaha
        - which airline is [b6]
        - i want to fly on [qf] to boise
    airline_name:
      description: name of the airline
      examples:
        - show [jetblue] flights from tucson to omaha
        - i want to fly on [frontier airlines] to boise
        - what does [air france] charge to lisbon
    airport_code:
      description: code of an airport that is not on the route
      examples:
        - what does [tus] stand for
        - which airport is [oma]
        - is there ground transportation at [pdx]
    airport_name:
      description: name of an airport that is not on the route
      examples:
        - what ground transportation is there at [tucson airport]
        - tell me about [heathrow]
        - how do i get downtown from [portland international]
    arrive_date.date_relative:
      description: word that places the arrival date relative to another date
      examples:
        - flights to omaha arriving the [ensuing] friday
        - i need to get to boise the [previous] monday
        - which flights land in tucson [a week later]
    arrive_date.day_name:
      description: weekday of the arrival
      examples:
        - flights to omaha arriving on [friday]
        - i need to get to boise [monday] morning
        - which flights land in tucson on [wednesday] march third
    arrive_date.day_number:
      description: day of the month of the arrival
      examples:
        - flights to omaha arriving on march [third]
        - i need to get to boise on the [twelfth] of october
        - which flights land in tucson april [twenty ninth]
    arrive_date.month_name:
      description: month of the arrival
      examples:
        - flights to omaha arriving on [march] third
        - i need to get to boise on the twelfth of [october]
        - which flights land in tucson [april] twenty ninth
    arrive_date.today_relative:
      description: word that gives the arrival day relative to today
      examples:
        - flights to omaha arriving [tomorrow]
        - i need to get to boise [today]
        - which flights land in tucson [tonight]
    arrive_time.end_time:
      description: end of the arrival time range
      examples:
        - flights to omaha arriving between 2 and [435 pm]
        - i need to get to boise between 705 am and [925 am]
        - which flights land in tucson from 8 to [eleven o'clock]
    arrive_time.period_mod:
      description: word that narrows the part of the day of the arrival
      examples:
        - flights to omaha arriving in the [middle] of the morning
        - i need to get to boise at the [start] of the evening
        - which flights land in tucson toward the [end] of the afternoon
    arrive_time.period_of_day:
      description: part of the day of the arrival
      examples:
        - flights to omaha arriving in the [morning]
        - i need to get to boise on friday [evening]
        - which flights land in tucson at [dusk]
    arrive_time.start_time:
      description: start of the arrival time range
      examples:
        - flights to omaha arriving between [2] and 435 pm
        - i need to get to boise between [705 am] and 925 am
        - which flights land in tucson from [8] to eleven o'clock
    arrive_time.time:
      description: clock time of the arrival
      examples:
        - flights to omaha arriving before [435 pm]
        - i need to get to boise at [705 am]
        - which flights land in tucson around [eleven o'clock]
    arrive_time.time_relative:
      description: word that compares the arrival with a clock time
      examples:
        - flights to omaha arriving [before] 435 pm
        - i need to get to boise [after] 705 am
        - which flights land in tucson [roughly] at eleven o'clock
    booking_class:
      description: letter of the booking class
      examples:
        - what is booking class [z]
        - show seats in booking class [r] to omaha
        - explain the [t] booking class
    city_name:
      description: name of a city that is not on the route
      examples:
        - what ground transportation is there in [tucson]
        - list the airports in [new orleans]
        - which airlines serve [omaha]
    class_type:
      description: class of service
      examples:
        - show [premium class] fares from tucson to omaha
        - i want to fly [club class] to lisbon
        - which flights have [second class] seats
    compartment:
      description: compartment of the aircraft
      examples:
        - how many seats are in the [upper deck]
        - is there room in the [cargo hold] to omaha
        - i want a seat in the [front cabin]
    connect:
      description: word for whether the trip has a change of planes
      examples:
        - show [indirect] flights from tucson to omaha
        - i want a flight [with a transfer] to boise
        - are there [straight through] flights to lisbon
    cost_relative:
      description: word that ranks or compares the price
      examples:
        - show the [priciest] fare from tucson to omaha
        - what is the [most affordable] flight to boise
        - list fares [below] 350 dollars
    day_name:
      description: weekday that is not a flight date
      examples:
        - is there ground transportation in tucson on [friday]
        - can i rent a car in omaha on [monday]
        - are taxis running in boise on [sunday]
    day_number:
      description: day of the month that is not a flight date
      examples:
        - is there ground transportation in tucson on march [third]
        - can i rent a car in omaha on the [twelfth]
        - are taxis running in boise on april [twenty ninth]
    days_code:
      description: abbreviation for the days of operation
      examples:
        - what does the day code [mwf] mean
        - explain the days code [tu]
        - which days does [th] stand for
    depart_date.date_relative:
      description: word that places the departure date relative to another date
      examples:
        - flights from tucson to omaha the [ensuing] friday
        - i want to leave boise the [previous] monday
        - which flights depart from lisbon [a week later]
    depart_date.day_name:
      description: weekday of the departure
      examples:
        - flights from tucson to omaha on [friday]
        - i want to leave boise [monday] morning
        - which flights depart from lisbon on [wednesday] march third
    depart_date.day_number:
      description: day of the month of the departure
      examples:
        - flights from tucson to omaha on march [third]
        - i want to leave boise on the [twelfth] of october
        - which flights depart from lisbon april [twenty ninth]
    depart_date.month_name:
      description: month of the departure
      examples:
        - flights from tucson to omaha on [march] third
        - i want to leave boise on the twelfth of [october]
        - which flights depart from lisbon [april] twenty ninth
    depart_date.today_relative:
      description: word that gives the departure day relative to today
      examples:
        - flights from tucson to omaha [tomorrow]
        - i want to leave boise [today]
        - which flights depart from lisbon [tonight]
    depart_date.year:
      description: year of the departure
      examples:
        - flights from tucson to omaha on march third [2031]
        - i want to leave boise in october [1998]
        - which flights depart from lisbon in [2004]
    depart_time.end_time:
      description: end of the departure time range
      examples:
        - flights from tucson to omaha between 2 and [435 pm]
        - i want to leave boise between 705 am and [925 am]
        - which flights depart from lisbon from 8 to [eleven o'clock]
    depart_time.period_mod:
      description: word that narrows the part of the day of the departure
      examples:
        - flights from tucson to omaha in the [middle] of the morning
        - i want to leave boise at the [start] of the evening
        - which flights depart from lisbon toward the [end] of the afternoon
    depart_time.period_of_day:
      description: part of the day of the departure
      examples:
        - flights from tucson to omaha in the [morning]
        - i want to leave boise on friday [evening]
        - which flights depart from lisbon at [dusk]
    depart_time.start_time:
      description: start of the departure time range
      examples:
        - flights from tucson to omaha between [2] and 435 pm
        - i want to leave boise between [705 am] and 925 am
        - which flights depart from lisbon from [8] to eleven o'clock
    depart_time.time:
      description: clock time of the departure
      examples:
        - flights from tucson to omaha before [435 pm]
        - i want to leave boise at [705 am]
        - which flights depart from lisbon around [eleven o'clock]
    depart_time.time_relative:
      description: word that compares the departure with a clock time
      examples:
        - flights from tucson to omaha [before] 435 pm
        - i want to leave boise [after] 705 am
        - which flights depart from lisbon [roughly] at eleven o'clock
    economy:
      description: words that ask for economy travel
      examples:
        - show [budget] fares from tucson to omaha
        - i want a [budget class] ticket to boise
        - list [saver] flights to lisbon
    fare_amount:
      description: amount of money for the fare
      examples:
        - list fares below [350 dollars]
        - is there a ticket to omaha for [89 dollars]
        - flights to lisbon costing at most [1250 euros]
    fare_basis_code:
      description: fare code
      examples:
        - what does fare code [kx] mean
        - explain the fare basis [vw]
        - what is the [lx] fare to omaha
    flight:
      description: word for the flight itself
      examples:
        - show the [hop] from tucson to omaha
        - which [leg] goes to boise
        - book the [redeye] to lisbon
    flight_days:
      description: word for how often the flight runs
      examples:
        - list [weekly] flights from tucson to omaha
        - which flights go to boise [each day]
        - is there a [nightly] flight to lisbon
    flight_mod:
      description: word that picks out which flights are meant
      examples:
        - show the [soonest] flight from tucson to omaha
        - what is the [final] flight to boise
        - list the [fastest] flights to lisbon
    flight_number:
      description: number of the flight
      examples:
        - where does jetblue flight [4062] stop
        - what is the fare on flight [58] to omaha
        - is there food on klm [603]
    flight_stop:
      description: words for the number of stops
      examples:
        - show [zero stop] flights from tucson to omaha
        - i want a flight to boise with [two stops]
        - list flights to lisbon [without stops]
    flight_time:
      description: words that ask for the times of flights
      examples:
        - show the [timetable] from tucson to omaha
        - what are the [takeoff times] for boise
        - give me the [landing time] of flight 58
    fromloc.airport_code:
      description: code of the departure airport
      examples:
        - show flights from [tus] to spokane
        - i want to leave [oma] on friday
        - which flights to albany go out of [pdx]
    fromloc.airport_name:
      description: name of the departure airport
      examples:
        - show flights from [tucson airport] to spokane
        - i want to leave [heathrow] on friday
        - which flights to albany go out of [portland international]
    fromloc.city_name:
      description: name of the departure city
      examples:
        - show flights from [tucson] to spokane
        - i want to leave [new orleans] on friday
        - which flights to albany go out of [omaha]
    fromloc.state_code:
      description: abbreviation of the departure state
      examples:
        - show flights from omaha [ne] to spokane
        - i want to leave boise [id] on friday
        - which flights to albany go out of wichita [ks]
    fromloc.state_name:
      description: name of the departure state
      examples:
        - show flights from omaha [nebraska] to spokane
        - i want to leave boise [idaho] on friday
        - which flights to albany go out of santa fe [new mexico]
    meal:
      description: generic word for food on board
      examples:
        - is there [food] on the flight to omaha
        - which flights to boise have [catering]
        - show flights with [refreshments] to lisbon
    meal_code:
      description: code of the meal
      examples:
        - what does meal code [vg] mean
        - explain the meal code [ksml]
        - what is served for meal code [br]
    meal_description:
      description: kind of meal that is served
      examples:
        - which flights to omaha serve [brunch]
        - i want a flight to boise with [high tea]
        - is [dessert] served on flight 58
    mod:
      description: word that ranks or compares something other than a flight or fare
      examples:
        - what is the [biggest] aircraft flying to omaha
        - which airline has [fewer] seats to boise
        - show the [busiest] airport in portugal
    month_name:
      description: month that is not a flight date
      examples:
        - is there ground transportation in tucson on [march] third
        - can i rent a car in omaha in [october]
        - are taxis running in boise in [april]
    or:
      description: word that joins alternatives
      examples:
        - flights to omaha on friday [or] monday
        - i want to leave from tucson [or] boise
        - show jetblue [or] klm flights to lisbon
    period_of_day:
      description: part of the day that is not a flight time
      examples:
        - is there ground transportation in tucson in the [morning]
        - can i rent a car in omaha on friday [evening]
        - are taxis running in boise at [dusk]
    restriction_code:
      description: code of the fare restriction
      examples:
        - what does restriction [ap 21] mean
        - explain the restriction [vu 14]
        - which fares have restriction [nr7]
    return_date.date_relative:
      description: word that places the return trip date relative to another date
      examples:
        - fly to omaha and return the [ensuing] friday
        - a trip to boise coming back the [previous] monday
        - go to tucson with the flight home [a week later]
    return_date.day_name:
      description: weekday of the return trip
      examples:
        - fly to omaha and return on [friday]
        - a trip to boise coming back [monday] morning
        - go to tucson with the flight home on [wednesday] march third
    return_date.day_number:
      description: day of the month of the return trip
      examples:
        - fly to omaha and return on march [third]
        - a trip to boise coming back on the [twelfth] of october
        - go to tucson with the flight home april [twenty ninth]
    return_date.month_name:
      description: month of the return trip
      examples:
        - fly to omaha and return on [march] third
        - a trip to boise coming back on the twelfth of [october]
        - go to tucson with the flight home [april] twenty ninth
    return_date.today_relative:
      description: word that gives the return trip day relative to today
      examples:
        - fly to omaha and return [tomorrow]
        - a trip to boise coming back [today]
        - go to tucson with the flight home [tonight]
    return_time.period_mod:
      description: word that narrows the part of the day of the return trip
      examples:
        - fly to omaha and return in the [middle] of the morning
        - a trip to boise coming back at the [start] of the evening
        - go to tucson with the flight home toward the [end] of the afternoon
    return_time.period_of_day:
      description: part of the day of the return trip
      examples:
        - fly to omaha and return in the [morning]
        - a trip to boise coming back on friday [evening]
        - go to tucson with the flight home at [dusk]
    round_trip:
      description: words for whether the trip includes the way back
      examples:
        - show [two way] fares from tucson to omaha
        - i want a [single] ticket to boise
        - how much is it to lisbon [there and back]
    state_code:
      description: abbreviation of a state that is not on the route
      examples:
        - what ground transportation is there in omaha [ne]
        - list the airports in boise [id]
        - which airlines serve wichita [ks]
    state_name:
      description: name of a state that is not on the route
      examples:
        - what ground transportation is there in omaha [nebraska]
        - list the airports in [idaho]
        - which airlines serve [new mexico]
    stoploc.airport_code:
      description: code of the stopover airport
      examples:
        - show flights from spokane to albany with a stop in [tus]
        - i want to go through [oma] on the way to albany
        - which flights have a layover in [pdx]
    stoploc.airport_name:
      description: name of the stopover airport
      examples:
        - show flights from spokane to albany with a stop in [tucson airport]
        - i want to go through [heathrow] on the way to albany
        - which flights have a layover in [portland international]
    stoploc.city_name:
      description: name of the stopover city
      examples:
        - show flights from spokane to albany with a stop in [tucson]
        - i want to go through [new orleans] on the way to albany
        - which flights have a layover in [omaha]
    stoploc.state_code:
      description: abbreviation of the stopover state
      examples:
        - show flights from spokane to albany with a stop in omaha [ne]
        - i want to go through boise [id] on the way to albany
        - which flights have a layover in wichita [ks]
    time:
      description: clock time that is not a flight time
      examples:
        - is there ground transportation in tucson at [435 pm]
        - can i rent a car in omaha before [705 am]
        - are taxis running in boise after [eleven o'clock]
    time_relative:
      description: word that compares with a clock time that is not a flight time
      examples:
        - is there ground transportation in tucson [after] 435 pm
        - can i rent a car in omaha [before] 705 am
        - are taxis running in boise [until] eleven o'clock
    today_relative:
      description: word for a day relative to today that is not a flight date
      examples:
        - is there ground transportation in tucson [tomorrow]
        - can i rent a car in omaha [today]
        - are taxis running in boise [tonight]
    toloc.airport_code:
      description: code of the destination airport
      examples:
        - show flights from spokane to [tus]
        - i want to go to [oma] on friday
        - which flights from albany arrive in [pdx]
    toloc.airport_name:
      description: name of the destination airport
      examples:
        - show flights from spokane to [tucson airport]
        - i want to go to [heathrow] on friday
        - which flights from albany arrive in [portland international]
    toloc.city_name:
      description: name of the destination city
      examples:
        - show flights from spokane to [tucson]
        - i want to go to [new orleans] on friday
        - which flights from albany arrive in [omaha]
    toloc.country_name:
      description: name of the destination country
      examples:
        - show flights from spokane to lisbon [portugal]
        - i want to go to [mexico] on friday
        - which flights from albany arrive in auckland [new zealand]
    toloc.state_code:
      description: abbreviation of the destination state
      examples:
        - show flights from spokane to omaha [ne]
        - i want to go to boise [id] on friday
        - which flights from albany arrive in wichita [ks]
    toloc.state_name:
      description: name of the destination state
      examples:
        - show flights from spokane to omaha [nebraska]
        - i want to go to boise [idaho] on friday
        - which flights from albany arrive in santa fe [new mexico]
    transport_type:
      description: kind of ground transportation
      examples:
        - is there a [shuttle bus] at tucson airport
        - how much is the [subway] in lisbon
        - can i get a [ferry] downtown
