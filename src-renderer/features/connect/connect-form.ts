import { reactive, watch } from 'vue'
import { toFailure } from '@contract/failure'
import { defaultAddress } from '@contract/service/address'
import { main } from '@renderer/app/links/main'
import { useSession } from '@renderer/app/session'

export interface ConnectForm {
  key: string
  address: string
  checking: boolean
  problem?: string
  /** Says whether the key was accepted. */
  submit: () => Promise<boolean>
}

export function useConnectForm(): ConnectForm {
  const { connection, keyNeededFor } = useSession().current
  const form: ConnectForm = reactive({
    key: '',
    address: (connection?.mode === 'account' ? connection.address : keyNeededFor) ?? '',
    checking: false,
    submit,
  })

  // The address follows the key only until the user writes one of their own.
  watch(
    () => defaultAddress(form.key.trim()) ?? '',
    (suggested, before) => {
      if (form.address === before) form.address = suggested
    },
  )

  async function submit(): Promise<boolean> {
    form.checking = true
    form.problem = undefined
    try {
      await main('session.connect', { key: form.key, address: form.address })
    } catch (error) {
      form.problem = toFailure(error).message
    }
    form.checking = false
    return form.problem === undefined
  }

  return form
}
