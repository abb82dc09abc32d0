# One tool for each thing that a client may refuse, so that one fault hides no other.
tools:
  - name: get_sensor
    description: Get a sensor.
    inputSchema:
      type: object
      properties: {sensor_id: {type: string}}
      required: [sensor_id]
    outputSchema: &sensor
      type: object
      properties:
        id: {type: string, format: uuid}
        gateway_id: {type: string, format: uuid}
        wakes_at: {type: string, format: time}
        installed_on: {type: string, format: date}
        updated_at: {type: string, format: date-time}
        contact: {type: string, format: email}
        manual: {type: string, format: uri}
        interval: {type: string, format: duration}
        host: {type: string, format: hostname}
        address: {type: string, format: ipv4}
        address6: {type: string, format: ipv6}
        firmware: {type: string, format: byte}
      required: [id, gateway_id, wakes_at, installed_on, updated_at, contact, manual, interval,
                 host, address, address6, firmware]

  - name: list_sensors
    description: List the sensors.
    inputSchema: {type: object, properties: {}}
    outputSchema:
      type: object
      properties: {sensors: {type: array, items: *sensor}}
      required: [sensors]

  - name: get_buoy
    description: Get a buoy.
    inputSchema:
      type: object
      properties: {buoy_id: {type: integer}}
      required: [buoy_id]
    outputSchema:
      type: object
      properties:
        closed_pair:
          {type: array, prefixItems: [{type: number}, {type: number}], items: false, minItems: 2}
        labelled_row:
          {type: array, prefixItems: [{type: string}], items: {type: integer}, minItems: 2}
        old_pair:
          {type: array, items: [{type: string}, {type: integer}], additionalItems: false, minItems: 2}
      required: [closed_pair, labelled_row, old_pair]

  - name: get_alarm
    description: Get an alarm.
    inputSchema:
      type: object
      properties: {alarm_id: {type: integer}, zone: {type: [string, "null"], default: null}}
      required: [alarm_id]
    outputSchema:
      type: object
      properties:
        note: {type: [string, "null"]}
        cleared_at: {type: string, format: date-time, nullable: true}
        level: {anyOf: [{type: integer}, {type: "null"}]}
        nothing: {const: null}
      required: [note, cleared_at, level, nothing]

  - name: create_probe
    description: Create a probe.
    inputSchema:
      type: object
      properties: {name: {type: string}, anything: true, never: false}
      required: [name]
    outputSchema:
      type: object
      properties:
        name: {type: string}
        anything: true
        never: false
        inner: {type: object, properties: {anything: true, never: false}}
      required: [name, anything]

  - name: get_meter
    description: Get a meter.
    inputSchema:
      type: object
      properties: {meter_id: {type: integer}}
      required: [meter_id]
    outputSchema:
      type: object
      properties:
        serial: {type: string, pattern: '^[\w-.]+\Z'}
        model: {type: string, pattern: '(?i)^mk\-[0-9]$'}
        step: {type: number, multipleOf: 0.1, minimum: 0.25, maximum: 0.35}
        marks: {type: array, items: {type: integer}, contains: {const: -1}, minContains: 0}
        retired: {enum: []}
      required: [serial, model, step, marks]
