-- Makes wrk send the requests of a file (NUL-separated) in turn, and print its results as JSON.
-- Arguments: the file, the requests a second to offer (0: as many as are answered), and the seconds of the run.
-- With a fourth, a file of lines, each request takes the next line in place of its byte 1.
local ffi = require('ffi')
ffi.cdef('typedef struct { long s, ns; } instant; int clock_gettime(int, instant *);')

-- Nothing is sent in the last moments, so that every request is answered and clicks can be checked exactly.
local HUSH_MS = 50

-- Global, for done() to read. wrk asks for one request, to look at, that it never sends.
sent = -1
local requests, sendingMs, hushAt, worker = {}, nil, nil, nil
local fills, endings = nil, {}
local instant, due = ffi.new('instant'), nil

local function nowMs()
  ffi.C.clock_gettime(1, instant)
  return tonumber(instant.s) * 1e3 + tonumber(instant.ns) / 1e6
end

function setup(thread)
  worker = thread
end

function init(args)
  sendingMs = tonumber(args[3]) * 1000 - HUSH_MS
  for text in assert(io.open(args[1], 'rb')):read('*a'):gmatch('%Z+') do requests[#requests + 1] = text end
  if args[4] then
    fills = assert(io.open(args[4], 'rb'))
    for index, text in ipairs(requests) do requests[index], endings[index] = text:match('^(.-)\1(.*)$') end
  end
  local rate = tonumber(args[2])
  if rate == 0 then return end
  -- All connections share one timetable, so a slow answer does not lower the rate offered.
  function delay()
    local now = nowMs()
    due = (due or now) + 1000 / rate
    return math.max(0, due - now)
  end
end

function request()
  if sent == 0 then hushAt = nowMs() + sendingMs end
  if hushAt and nowMs() > hushAt then return '' end
  sent = sent + 1
  local index = sent % #requests + 1
  if not fills then return requests[index] end
  local fill = fills:read('*l') or (fills:seek('set') and fills:read('*l'))
  return requests[index] .. fill .. endings[index]
end

function done(summary, latency)
  local errors = summary.errors
  print(('{"sent":%d,"answered":%d,"seconds":%f,"p50":%f,"p99":%f,"refused":%d,"broken":%d}'):format(
    worker:get('sent'), summary.requests, summary.duration / 1e6, latency:percentile(50) / 1e3, latency:percentile(99) / 1e3,
    errors.status, errors.connect + errors.read + errors.write + errors.timeout))
end
