squares: [red, red, {category: red, bridge: 4}, red, red, {category: red, trap: 1}]
wait: [red, red]
