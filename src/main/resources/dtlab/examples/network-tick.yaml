format: 1
title: {en: A slowed client drifts from the server, zh: 减速的客户端与服务器脱节}
hint:
  en: "The server ticks 30 times in a real second. A client in slow motion ticks less often, and the gap only grows."
  zh: 服务器每个真实秒走 30 个 tick。慢动作的客户端走得少，差距只会越来越大。
scene: run
duration: 4s
fps: 30
loop: fixed-step
step: 1/30
timeScale: 0.6
lanes:
  - id: server
    label: {en: "Server, 30 Hz", zh: 服务器，30 Hz}
    timeScale: 1
  - id: client
    label: {en: "Client, slowed", zh: 客户端，已减速}
  - id: network
    label: {en: "Client, ticks on unscaled time", zh: 客户端，按未缩放时间走 tick}
    timeScale: 1
scenery:
  - {is: bounds, width: 1080, height: 100}
  - {is: ground}
  - {is: flag, x: 1040}
  - {is: block, x: x, from: server, lane: client}
  - {is: label, x: x, y: 100, from: server, lane: client, text: {en: server, zh: 服务器}}
  - {is: block, x: x}
  - {is: arrow, x: x + 35, toX: 260 * real - 35, y: 25, when: 260 * real - x > 100}
  - is: fault
    when: 260 * real - x > 20
    text: {en: "{260 * real - x} px behind the server", zh: "落后服务器 {260 * real - x} px"}
