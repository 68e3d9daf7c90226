format: 1
title: {en: A rocket sled, zh: 火箭滑车}
scene: free
duration: 2s
view: curve
fps: 120
watch: x
rule: |
  if (!launched) {
    vx += 12000 * dt
    launched = true
  }
  vx += 5
  x += vx * dt
lanes:
  - {id: sled, label: {en: Your sled, zh: 你的滑车}}
scenery:
  - {is: bounds, width: 1500, height: 100}
  - {is: ground}
  - {is: flag, x: 1000}
  - {is: block, x: x, on: 1}
