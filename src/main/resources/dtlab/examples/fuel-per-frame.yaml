format: 1
title: {en: Fuel burnt per frame, zh: 按帧消耗的燃料}
hint:
  en: "The position has its dt, but the fuel does not, so a faster screen empties the tank before the flag."
  zh: 位置乘了 dt，燃料却没乘，所以屏幕越快，油箱空得越早，还没到旗子就熄火了。
scene: free
duration: 1.5s
fps: 144
watch: fuel
lanes:
  - id: broken
    label: {en: Broken, zh: 有问题}
    rule: |
      start { fuel = 100 }
      if (fuel > 0) x += 200 * dt
      fuel = max(0, fuel - 1)
  - id: fixed
    label: {en: Fixed, zh: 已修复}
    rule: |
      start { fuel = 100 }
      if (fuel > 0) x += 200 * dt
      fuel = max(0, fuel - 60 * dt)
scenery:
  - {is: bounds, width: 310, height: 100}
  - {is: ground}
  - {is: flag, x: 300}
  - {is: bar, value: fuel, max: 100, y: 90, width: 270}
  - {is: block, x: x, on: fuel > 0}
  - is: fault
    when: fuel == 0 && x < 295
    text: {en: "out of fuel before the flag", zh: "没到旗子就没油了"}
  - is: fault
    when: fuel < expected - 4
    text: {en: "burns its fuel too fast", zh: "燃料烧得太快"}
