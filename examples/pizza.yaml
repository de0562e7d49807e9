order_pizza:
  description: order a pizza
  slots:
    quantity:
      description: number of pizzas
      examples:
        - "[one] large pizza with smoked tofu please"
        - can you send [3] thin crust ones to 4 Mill Lane
        - we need [five] medium margheritas by 7 pm
    size:
      description: size of the pizza
      examples:
        - one [large] pizza with smoked tofu please
        - we need five [medium] margheritas by 7 pm
        - make it [extra large] and put on some peppers
    topping:
      description: ingredient to put on the pizza
      examples:
        - one large pizza with [smoked tofu] please
        - make it extra large and put on some [peppers]
        - a deep pan with [ham] and [red onions] for tonight
    crust:
      description: style of the crust
      examples:
        - can you send 3 [thin] crust ones to 4 Mill Lane
        - a [deep pan] with ham and red onions for tonight
        - deliver a [sourdough] pizza to the town library at noon
    address:
      description: place to deliver to
      examples:
        - can you send 3 thin crust ones to [4 Mill Lane]
        - deliver a sourdough pizza to [the town library] at noon
        - I am at [22 Station Road] and want a pizza in half an hour
    time:
      description: time of the delivery
      examples:
        - we need five medium margheritas by [7 pm]
        - deliver a sourdough pizza to the town library at [noon]
        - I am at 22 Station Road and want a pizza [in half an hour]
